#include "text/quiet_application.h"

namespace fowl {

std::unique_ptr<QCoreApplication> quietApplication(int &argc, char **argv)
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

} // namespace fowl

#include "open_display.h"

#include <cstdio>
#include <cstdlib>

namespace fowl {

std::unique_ptr<QApplication> openDisplay(int &argc, char **argv, const QString &complaint)
{
    // A message handler can carry nothing with it.
    static const QByteArray line = QString("fowlplay: " + complaint + '\n').toUtf8();
    const auto tellOnlyFailure = [](QtMsgType type, const QMessageLogContext &, const QString &) {
        if (type == QtFatalMsg) {
            std::fputs(line.constData(), stderr);
            std::_Exit(EXIT_FAILURE);
        }
    };
    if (!qEnvironmentVariableIsSet("QT_DEBUG_PLUGINS"))
        qInstallMessageHandler(tellOnlyFailure);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

} // namespace fowl

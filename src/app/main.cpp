#include "controller/services.h"
#include "launch_options.h"
#include "sound/speaker.h"
#include "widgets/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QStandardPaths>

int main(int argc, char **argv)
{
    using namespace fowl;

    QCoreApplication::setApplicationName("fowlplay");
    QCoreApplication::setApplicationVersion(FOWL_VERSION);
    const LaunchOptions options = LaunchOptions::read(argc, argv);

    const QApplication application(argc, argv);
    SystemClock clock;
    Services services(
        clock, [] { return QRandomGenerator::system()->generate64(); },
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), options.language);
    const Speaker speaker(services.sounds);
    theme::apply();

    MainWindow window{Context(services)};
    if (!options.arcadeGame.isEmpty())
        window.launchArcade(options.arcadeGame);
    window.show();
    return QApplication::exec();
}

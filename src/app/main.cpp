#include "controller/game_controller.h"
#include "controller/preferences.h"
#include "launch_options.h"
#include "widgets/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QSettings>

int main(int argc, char **argv)
{
    using namespace fowl;

    QCoreApplication::setOrganizationName("fowlplay");
    QCoreApplication::setApplicationName("fowlplay");
    QCoreApplication::setApplicationVersion(FOWL_VERSION);
    const LaunchOptions options = LaunchOptions::read(argc, argv);

    const QApplication application(argc, argv);
    QSettings settings;
    Preferences preferences(settings, options.language);
    theme::apply();

    SystemClock clock;
    GameController game(clock, [] { return QRandomGenerator::system()->generate64(); });
    MainWindow window({clock, preferences, game});
    window.show();
    return QApplication::exec();
}

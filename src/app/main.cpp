#include "awake/stay_awake.h"
#include "launch_options.h"
#include "open_display.h"
#include "play/services.h"
#include "sound/speaker.h"
#include "sound/voice.h"
#include "widgets/kit/messages.h"
#include "widgets/main_window.h"
#include "widgets/theme.h"
#include "widgets/typeface.h"

#include <QRandomGenerator>
#include <QStandardPaths>

int main(int argc, char **argv)
{
    using namespace fowl;

    QCoreApplication::setApplicationName("fowlplay");
    QCoreApplication::setApplicationVersion(FOWL_VERSION);
    const LaunchOptions options = LaunchOptions::read(argc, argv);

    const auto application = openDisplay(argc, argv, options.noDisplay);
    SystemClock clock;
    Services services(
        clock, [] { return QRandomGenerator::system()->generate64(); },
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), options.language);
    const Speaker speaker(services.sounds);
    const Voice voice(services.sounds);
    theme::apply();

    StayAwake awake;
    MainWindow window{Context(services)};
    QObject::connect(&window, &MainWindow::pageShown, &window,
                     [&] { awake.setWanted(window.isInPlay()); });
    if (!options.arcadeGame.isEmpty())
        window.launchArcade(options.arcadeGame);
    window.show();
    // Once the title is up, so that the sound system loads behind the first frame.
    clock.callAfter(std::chrono::milliseconds(400), &window, [&] {
        if (options.arcadeGame.isEmpty() && !services.game.hasGame())
            services.sounds.play(Cue::Title);
    });
    if (services.preferences.readsAloud())
        services.sounds.seekVoice(); // A speech system takes a while to wake.
    if (!typeface::hasKorean()) {
        // Not translated, since it could not be read.
        services.preferences.overrideLanguage(Language::English);
        warn(&window, "No Korean font is installed, so Korean text and names cannot be shown. "
                      "Install one, such as Nanum Gothic (the package fonts-nanum on Debian and "
                      "Ubuntu), and start Fowl Play again.");
    }
    return QApplication::exec();
}

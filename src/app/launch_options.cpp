#include "launch_options.h"

#include "text/command_line.h"
#include "text/phrase.h"
#include "text/quiet_application.h"
#include "widgets/arcade/arcade_games.h"

namespace fowl {

namespace {

/// QApplication acts on these later. They only have to be let through.
void allowQtOptions(QCommandLineParser &parser)
{
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const auto allow = [&parser](const QString &names, const QString &valueName) {
        for (const QString &name : names.split(' ')) {
            QCommandLineOption option(name, {}, valueName);
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            parser.addOption(option);
        }
    };
    allow("platform platformpluginpath platformtheme plugin qwindowgeometry qwindowicon "
          "qwindowtitle session display geometry name style stylesheet",
          "value");
    allow("reverse widgetcount", {});
}

} // namespace

LaunchOptions LaunchOptions::read(int argc, char **argv)
{
    // A QApplication would abort where there is no display, before it could print the help.
    const auto headless = quietApplication(argc, argv);
    CommandLine commandLine;
    commandLine.parser().setApplicationDescription(
        tr("Fowl Play: a game of hidden roles for one laptop."));
    QStringList keys;
    for (const ArcadeGame &game : ArcadeGame::all())
        keys << game.key;
    const QCommandLineOption game("game", tr("Open an arcade game."), keys.join('|'));
    commandLine.parser().addOption(game);
    allowQtOptions(commandLine.parser());
    commandLine.process();

    const QString key = commandLine.parser().value(game);
    if (commandLine.parser().isSet(game) && !keys.contains(key))
        CommandLine::fail(fill(tr("Unknown game '%1'. Use one of: %2."), {key, keys.join(", ")}));
    return {.language = commandLine.language(),
            .arcadeGame = key,
            .noDisplay =
                tr("No window can be opened, so run this on a desktop, or play fowlplay-cli.")};
}

} // namespace fowl

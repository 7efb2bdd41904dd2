#include "launch_options.h"

#include "text/command_line.h"
#include "text/phrase.h"
#include "widgets/arcade/arcade_games.h"

namespace fowl {

LaunchOptions LaunchOptions::read(int argc, char **argv)
{
    // A QApplication would abort where there is no display, before it could print the help.
    const QCoreApplication headless(argc, argv);
    CommandLine commandLine;
    commandLine.parser().setApplicationDescription(
        tr("Fowl Play: a game of hidden roles for one laptop."));
    QStringList keys;
    for (const ArcadeGame &game : ArcadeGame::all())
        keys << game.key;
    const QCommandLineOption game("game", tr("Open an arcade game."), keys.join('|'));
    commandLine.parser().addOption(game);
    commandLine.process();

    const QString key = commandLine.parser().value(game);
    if (commandLine.parser().isSet(game) && !keys.contains(key))
        CommandLine::fail(fill(tr("Unknown game '%1'. Use one of: %2."), {key, keys.join(", ")}));
    return {.language = commandLine.language(), .arcadeGame = key};
}

} // namespace fowl

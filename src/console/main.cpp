#include "console/ggd.h"
#include "standard_streams.h"
#include "text/command_line.h"

#include <cstdlib>

int main(int argc, char **argv)
{
    using namespace fowl;

    QCoreApplication::setApplicationName("fowlplay-cli");
    QCoreApplication::setApplicationVersion(FOWL_VERSION);
    const QCoreApplication application(argc, argv);

    CommandLine commandLine;
    commandLine.parser().setApplicationDescription(
        GGD::tr("Fowl Play on standard input and output."));
    commandLine.process();

    Dialogue dialogue(standardStreams());
    try {
        GGD game(dialogue);
        game.GameStart();
        while (!game.IsGameOver())
            game.RoundProgress();
        game.PrintGameResult();
    } catch (const std::exception &error) {
        dialogue.warn(QCoreApplication::applicationName() + ": " + QString::fromUtf8(error.what()));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

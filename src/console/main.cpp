#include "console/ggd.h"
#include "console/subcommands.h"
#include "standard_streams.h"
#include "text/command_line.h"
#include "text/quiet_application.h"

#include <cstdlib>

int main(int argc, char **argv)
{
    using namespace fowl;

    QCoreApplication::setApplicationName("fowlplay-cli");
    QCoreApplication::setApplicationVersion(FOWL_VERSION);
    const auto application = quietApplication(argc, argv);
    Dialogue dialogue(standardStreams());

    CommandLine commandLine;
    QCommandLineParser &parser = commandLine.parser();
    parser.setApplicationDescription(GGD::tr("Fowl Play on standard input and output."));
    const std::optional<Subcommand> subcommand = Subcommand::chosenIn(commandLine);

    try {
        if (subcommand) {
            subcommand->run(dialogue, parser, parser.positionalArguments().sliced(1));
            return EXIT_SUCCESS;
        }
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

#include "launch_options.h"

#include "text/command_line.h"

namespace fowl {

LaunchOptions LaunchOptions::read(int argc, char **argv)
{
    // A QApplication would abort where there is no display, before it could print the help.
    const QCoreApplication headless(argc, argv);
    CommandLine commandLine;
    commandLine.parser().setApplicationDescription(
        tr("Fowl Play: a game of hidden roles for one laptop."));
    commandLine.process();
    return {.language = commandLine.language()};
}

} // namespace fowl

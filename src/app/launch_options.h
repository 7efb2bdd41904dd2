#pragma once

#include "text/language.h"

#include <QCoreApplication>

namespace fowl {

/// What the command line asks of the desktop program.
class LaunchOptions
{
    Q_DECLARE_TR_FUNCTIONS(fowl::LaunchOptions)

public:
    /// Needs no display. Ends the program after --help, --version or a mistake.
    static LaunchOptions read(int argc, char **argv);

    std::optional<Language> language;
    QString arcadeGame; ///< The key of the game to open at once, if any.
    QString noDisplay;  ///< What to say if no window can be opened, before any language is set.
};

} // namespace fowl

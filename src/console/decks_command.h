#pragma once

#include "console/dialogue.h"

#include <QCommandLineParser>

namespace fowl {

/// `fowlplay-cli decks`: the decks that the setup proposes for a table.
class DecksCommand
{
    Q_DECLARE_TR_FUNCTIONS(fowl::DecksCommand)

public:
    static QList<QCommandLineOption> options();
    /// Throws ConsoleError if an option is wrong.
    static void run(Dialogue &dialogue, const QCommandLineParser &parser);
};

} // namespace fowl

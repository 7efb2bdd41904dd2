#pragma once

#include "console/dialogue.h"
#include "lists/list_reading.h"

#include <QCommandLineParser>

namespace fowl {

/// `words` and `names`: what the window's preview would tick in a file.
class ListCommand
{
    Q_DECLARE_TR_FUNCTIONS(fowl::ListCommand)

public:
    static QList<QCommandLineOption> options();
    /// Prints the entries, with notes on standard error. Throws ConsoleError if there are none.
    static void run(Dialogue &dialogue, const QCommandLineParser &parser, ListKind kind,
                    const QString &path);
};

} // namespace fowl

#pragma once

#include "console/dialogue.h"

#include <QCommandLineParser>

namespace fowl {

class CommandLine;

/// What fowlplay-cli does in place of the text game, chosen by the first word of its command line.
struct Subcommand {
    Q_DECLARE_TR_FUNCTIONS(fowl::Subcommand)

public:
    /// A word that must follow the subcommand's name, such as FILE.
    struct Argument {
        QString name;
        QString description;
    };

    /// In the current language.
    static QList<Subcommand> all();
    /// Parses the command line for the subcommand that it names, if any. Ends the program after
    /// --help,
    /// --version or a mistake.
    static std::optional<Subcommand> chosenIn(CommandLine &commandLine);

    QString name;
    QString description;
    QList<QCommandLineOption> options;
    QList<Argument> arguments;
    /// Gets the parsed options, and the words after the name. It fails by throwing.
    void (*run)(Dialogue &dialogue, const QCommandLineParser &parser, const QStringList &words);
};

} // namespace fowl

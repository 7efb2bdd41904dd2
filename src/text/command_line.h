#pragma once

#include "text/language.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace fowl {

/// What both programs' command lines share: --help, --version, and --lang, which takes effect at
/// once so that the help and the errors are in that language. It needs a QCoreApplication.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(fowl::CommandLine)

public:
    CommandLine();

    /// For a program's own options.
    QCommandLineParser &parser() { return m_parser; }
    /// Set if --lang was given.
    std::optional<Language> language() const { return m_language; }

    /// Ends the program after --help, --version, or a mistake such as a word too many.
    void process(int allowedWords = 0);
    /// Prints one line on standard error and exits with status 1.
    [[noreturn]] static void fail(const QString &message);

private:
    std::optional<Language> m_language;
    Translations m_translations;
    QCommandLineParser m_parser;
};

} // namespace fowl

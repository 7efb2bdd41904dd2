#include "text/command_line.h"

#include "text/phrase.h"

#include <cstdio>
#include <cstdlib>

namespace fowl {

CommandLine::CommandLine()
    : m_language(languageInArguments(QCoreApplication::arguments())),
      m_translations(m_language.value_or(languageOf(QLocale::system())))
{
    m_parser.addHelpOption();
    m_parser.addVersionOption();
    m_parser.addOption({"lang", tr("Play in Korean or English."), "ko|en"});
}

void CommandLine::process(int allowedWords)
{
    m_parser.process(QCoreApplication::arguments());
    if (m_parser.isSet("lang") && !m_language)
        fail(fill(tr("Unknown language '%1'. Use ko or en."), {m_parser.value("lang")}));
    if (const QStringList words = m_parser.positionalArguments(); words.size() > allowedWords)
        fail(fill(tr("Unexpected argument '%1'."), {words[allowedWords]}));
}

void CommandLine::fail(const QString &message)
{
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(QCoreApplication::applicationName()),
                 qUtf8Printable(message));
    std::exit(EXIT_FAILURE);
}

} // namespace fowl

#include "text/language.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QLibraryInfo>

namespace fowl {

QString codeOf(Language language)
{
    return language == Language::Korean ? "ko" : "en";
}

std::optional<Language> languageWithCode(const QString &code)
{
    for (const Language language : {Language::English, Language::Korean}) {
        if (codeOf(language) == code)
            return language;
    }
    return std::nullopt;
}

Language languageOf(const QLocale &locale)
{
    for (const QString &tag : locale.uiLanguages()) {
        if (const auto language = languageWithCode(tag.section('-', 0, 0)))
            return *language;
    }
    return Language::English;
}

std::optional<Language> languageInArguments(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption({"lang", {}, "language"});
    parser.parse(arguments); // fails on the program's other options, and still finds this one
    return languageWithCode(parser.value("lang"));
}

void Translations::switchTo(Language language)
{
    m_language = language;
    const auto install = [language](QTranslator &translator, const QString &name,
                                    const QString &folder) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(name + codeOf(language), folder))
            QCoreApplication::installTranslator(&translator);
    };
    install(m_qt, "qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_game, "fowlplay_", ":/translations");
}

} // namespace fowl

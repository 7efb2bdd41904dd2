#pragma once

#include <QLocale>
#include <QString>
#include <QTranslator>

#include <cstdint>
#include <optional>

namespace fowl {

enum class Language : std::uint8_t { English, Korean };

/// "en" or "ko".
QString codeOf(Language language);
std::optional<Language> languageWithCode(const QString &code);

/// The first of the locale's preferred languages that the game speaks, or else English.
Language languageOf(const QLocale &locale);

/// What `--lang` asks for among a program's arguments. It is needed before the arguments can be
/// parsed in full, because the parser's help and errors are translated too.
std::optional<Language> languageInArguments(const QStringList &arguments);

/// Keeps the game's translations, and Qt's own, installed in the application.
class Translations
{
public:
    explicit Translations(Language language) { switchTo(language); }

    Language language() const { return m_language; }
    void switchTo(Language language);

private:
    Language m_language = Language::English;
    QTranslator m_game;
    QTranslator m_qt;
};

} // namespace fowl

#include "library/preferences.h"

#include "lists/list_reading.h"

#include <QSettings>

#include <algorithm>

namespace fowl {

namespace {

constexpr const char *languageKey = "language";
constexpr const char *wordListKey = "wordList";
constexpr const char *listChoicesKey = "listChoices";
constexpr const char *tournamentsKey = "tournaments/";
constexpr const char *soloNameKey = "soloName";
constexpr const char *taughtKey = "taught";
constexpr const char *typedNameKey = "typedName";
constexpr const char *reduceMotionKey = "reduceMotion";
constexpr const char *volumeKey = "volume";
constexpr const char *mutedKey = "muted"; ///< Releases 1.0 and 2.0 had no volume.
constexpr const char *readAloudKey = "readAloud";
constexpr const char *televisionKey = "television";
constexpr const char *windowSizeKey = "window/size";
constexpr const char *maximisedKey = "window/maximised";
constexpr const char *fullScreenKey = "window/fullScreen";

Language rememberedLanguage(const QSettings &settings)
{
    return languageWithCode(settings.value(languageKey).toString())
        .value_or(languageOf(QLocale::system()));
}

} // namespace

Preferences::Preferences(QSettings &settings, std::optional<Language> language, QObject *parent)
    : QObject(parent), m_settings(settings),
      m_translations(language ? *language : rememberedLanguage(settings))
{
}

void Preferences::setLanguage(Language language)
{
    m_settings.setValue(languageKey, codeOf(language));
    m_translations.switchTo(language);
}

QString Preferences::wordList() const
{
    return m_settings.value(wordListKey).toString();
}

void Preferences::setWordList(const QString &codeOrPath)
{
    m_settings.setValue(wordListKey, codeOrPath);
}

ListChoice Preferences::listChoice(const QString &path) const
{
    const QVariantMap kept = m_settings.value(listChoicesKey).toMap().value(path).toMap();
    return {kept["encoding"].toString(), kept["column"].toString(), kept["split"].toBool(),
            kept["ticks"].toMap()};
}

void Preferences::setListChoice(const QString &path, const ListChoice &choice)
{
    m_settings.sync(); // All lists share one key, to which another copy may have added.
    QVariantMap choices = m_settings.value(listChoicesKey).toMap();
    choices[path] = QVariantMap{{"encoding", choice.encoding},
                                {"column", choice.column},
                                {"split", choice.splitsAtSpaces},
                                {"ticks", choice.ticks}};
    m_settings.setValue(listChoicesKey, choices);
}

QVariantMap Preferences::tournament(const QString &game) const
{
    return m_settings.value(tournamentsKey + game).toMap();
}

void Preferences::setTournament(const QString &game, const QVariantMap &state)
{
    if (state.isEmpty())
        m_settings.remove(tournamentsKey + game);
    else
        m_settings.setValue(tournamentsKey + game, state);
}

QString Preferences::soloName() const
{
    return m_settings.value(soloNameKey).toString();
}

void Preferences::setSoloName(const QString &name)
{
    m_settings.setValue(soloNameKey, name);
}

std::set<std::string> Preferences::taught() const
{
    std::set<std::string> topics;
    for (const QString &topic : m_settings.value(taughtKey).toStringList())
        topics.insert(topic.toStdString());
    return topics;
}

void Preferences::setTaught(const std::set<std::string> &topics)
{
    QStringList list;
    for (const std::string &topic : topics)
        list << QString::fromStdString(topic);
    m_settings.setValue(taughtKey, list);
}

QString Preferences::typedName() const
{
    return m_settings.value(typedNameKey).toString();
}

void Preferences::setTypedName(const QString &text)
{
    m_settings.setValue(typedNameKey, text);
}

bool Preferences::reducesMotion() const
{
    return m_settings.value(reduceMotionKey).toBool();
}

void Preferences::setReducesMotion(bool reduces)
{
    m_settings.setValue(reduceMotionKey, reduces);
}

int Preferences::volume() const
{
    const int unset = m_settings.value(mutedKey).toBool() ? 0 : fullVolume;
    return std::clamp(m_settings.value(volumeKey, unset).toInt(), 0, fullVolume);
}

void Preferences::setVolume(int volume)
{
    m_settings.setValue(volumeKey, volume);
    emit volumeChanged();
}

bool Preferences::readsAloud() const
{
    return m_settings.value(readAloudKey).toBool();
}

void Preferences::setReadsAloud(bool reads)
{
    m_settings.setValue(readAloudKey, reads);
    emit voiceSwitched();
}

std::optional<QString> Preferences::television() const
{
    const QVariant place = m_settings.value(televisionKey);
    return place.isValid() ? std::optional(place.toString()) : std::nullopt;
}

void Preferences::setTelevision(const QString &place)
{
    m_settings.setValue(televisionKey, place);
    emit televisionChanged();
}

WindowShape Preferences::windowShape() const
{
    return {.size = m_settings.value(windowSizeKey).toSize(),
            .isMaximised = m_settings.value(maximisedKey).toBool(),
            .isFullScreen = m_settings.value(fullScreenKey).toBool()};
}

void Preferences::setWindowShape(const WindowShape &shape)
{
    m_settings.setValue(windowSizeKey, shape.size);
    m_settings.setValue(maximisedKey, shape.isMaximised);
    m_settings.setValue(fullScreenKey, shape.isFullScreen);
}

} // namespace fowl

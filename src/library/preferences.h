#pragma once

#include "text/language.h"

#include <QObject>
#include <QSize>
#include <QVariantMap>

#include <optional>
#include <set>
#include <string>

class QSettings;

namespace fowl {

struct ListChoice;

struct WindowShape {
    QSize size; ///< When it is neither maximised nor full screen. Empty before the first launch.
    bool isMaximised = false;
    bool isFullScreen = false;
};

/// The choices that outlast a launch. It also keeps the chosen language installed.
class Preferences : public QObject
{
    Q_OBJECT

public:
    /// A language given here holds for this launch and is not remembered.
    explicit Preferences(QSettings &settings, std::optional<Language> language = std::nullopt,
                         QObject *parent = nullptr);

    Language language() const { return m_translations.language(); }
    void setLanguage(Language language);
    /// For this launch only.
    void overrideLanguage(Language language) { m_translations.switchTo(language); }

    /// Word Rain's last words: a language's code, or the path of the player's own list.
    QString wordList() const;
    void setWordList(const QString &codeOrPath);
    /// What was settled in the preview of the list in this file.
    ListChoice listChoice(const QString &path) const;
    void setListChoice(const QString &path, const ListChoice &choice);

    /// Of one arcade game, as its page wrote it. Empty while none is on.
    QVariantMap tournament(const QString &game) const;
    void setTournament(const QString &game, const QVariantMap &state);

    /// The name under which a person last played alone.
    QString soloName() const;
    void setSoloName(const QString &name);

    /// What the briefings have shown to whoever plays alone. See Group::taught.
    std::set<std::string> taught() const;
    void setTaught(const std::set<std::string> &topics);

    /// What stands in the setup's box for a new name, and has not been added yet.
    QString typedName() const;
    void setTypedName(const QString &text);

    bool reducesMotion() const;
    void setReducesMotion(bool reduces);

    static constexpr int fullVolume = 100;
    /// Of all that can be heard, from 0.
    int volume() const;
    void setVolume(int volume);
    bool isMuted() const { return volume() == 0; }

    /// Whether the system's voice reads the public moments.
    bool readsAloud() const;
    void setReadsAloud(bool reads);

    /// Where the table's own window is: see Television. Nothing until that has been asked.
    std::optional<QString> television() const;
    void setTelevision(const QString &place);

    WindowShape windowShape() const;
    void setWindowShape(const WindowShape &shape);

signals:
    void volumeChanged();
    void voiceSwitched();
    void televisionChanged();

private:
    QSettings &m_settings;
    Translations m_translations;
};

} // namespace fowl

#pragma once

#include "text/language.h"

#include <QList>
#include <QObject>

#include <cstdint>

namespace fowl {

class Preferences;

/// The game's sounds. All of them belong to public pages.
enum class Cue : std::uint8_t {
    Title, ///< A tune, played once.
    Dawn,
    Tracks, ///< They creep for 2.8 seconds.
    TenSeconds,
    TimeUp,
    Count, ///< One beat of the countdown.
    Point,
    Ballot,
    Exile,
    Duck,
    NotADuck,
    GeeseWin,
    DucksWin,
    LoneWin,
};

/// Passes sounds and sentences on to whatever can play and speak them, as the preferences allow.
class SoundBoard : public QObject
{
    Q_OBJECT

public:
    explicit SoundBoard(const Preferences &preferences, QObject *parent = nullptr);

    /// By how much every sound is to be multiplied, from 0 to 1.
    double gain() const;

    /// A cue ends the night's ambience, and any cue before it.
    void play(Cue cue);
    /// Cuts off a cue. The night's ambience goes on.
    void hush();
    /// Keeps the ambience going, or ends it. It runs on unbroken from one turn to the next.
    void setNight(bool isNight);

    /// Has a public sentence read aloud after those before it, if the voice is on.
    void announce(const QString &sentence);
    /// Cuts the voice off for a new screen. While that is a secret one, nothing is read aloud.
    void changeScreen(bool isSecret);

    /// Has the system look for a voice that speaks the game's language. It answers with noteVoice.
    void seekVoice();
    void noteVoice(Language language, bool isFound);
    /// Whether the system is known to have no voice for the game's language.
    bool lacksVoice() const;

signals:
    void cued(fowl::Cue cue);
    void hushed();
    void nightFell();
    void announced(const QString &sentence, fowl::Language language);
    void voiceCutOff();
    void voiceSought(fowl::Language language);
    void voiceNoted();

private:
    bool speaks() const;
    void followVolume();
    void settleVoice();
    void settleAmbience();

    const Preferences &m_preferences;
    bool m_isNight = false;
    bool m_playsAmbience = false;
    bool m_isSecret = false;
    QList<Language> m_voiceless;
};

} // namespace fowl

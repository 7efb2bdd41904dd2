#include "sound/sound_board.h"

#include "library/preferences.h"

#include <utility>

namespace fowl {

SoundBoard::SoundBoard(const Preferences &preferences, QObject *parent)
    : QObject(parent), m_preferences(preferences)
{
    connect(&preferences, &Preferences::volumeChanged, this, &SoundBoard::followVolume);
    connect(&preferences, &Preferences::voiceSwitched, this, &SoundBoard::settleVoice);
}

double SoundBoard::gain() const
{
    // The ear takes a quarter of the amplitude for about half as loud.
    const double share = static_cast<double>(m_preferences.volume()) / Preferences::fullVolume;
    return share * share;
}

void SoundBoard::play(Cue cue)
{
    setNight(false);
    if (!m_preferences.isMuted())
        emit cued(cue);
}

void SoundBoard::hush()
{
    if (!m_playsAmbience)
        emit hushed();
}

void SoundBoard::setNight(bool isNight)
{
    m_isNight = isNight;
    settleAmbience();
}

void SoundBoard::announce(const QString &sentence)
{
    if (speaks() && !m_isSecret && !sentence.isEmpty())
        emit announced(sentence, m_preferences.language());
}

void SoundBoard::changeScreen(bool isSecret)
{
    m_isSecret = isSecret;
    emit voiceCutOff();
}

void SoundBoard::seekVoice()
{
    emit voiceSought(m_preferences.language());
}

void SoundBoard::noteVoice(Language language, bool isFound)
{
    m_voiceless.removeAll(language);
    if (!isFound)
        m_voiceless << language;
    emit voiceNoted();
}

bool SoundBoard::lacksVoice() const
{
    return m_voiceless.contains(m_preferences.language());
}

bool SoundBoard::speaks() const
{
    return m_preferences.readsAloud() && !m_preferences.isMuted();
}

/// Something is played at once, so that the new volume can be judged.
void SoundBoard::followVolume()
{
    settleVoice();
    m_playsAmbience = m_isNight && !m_preferences.isMuted();
    if (m_preferences.isMuted())
        emit hushed();
    else if (m_playsAmbience)
        emit nightFell();
    else
        emit cued(Cue::Count);
}

void SoundBoard::settleVoice()
{
    if (!speaks())
        emit voiceCutOff();
}

void SoundBoard::settleAmbience()
{
    const bool plays = m_isNight && !m_preferences.isMuted();
    if (std::exchange(m_playsAmbience, plays) == plays)
        return;
    if (plays)
        emit nightFell();
    else
        emit hushed();
}

} // namespace fowl

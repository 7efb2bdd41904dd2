#include "controller/sound_board.h"

#include "controller/preferences.h"

namespace fowl {

SoundBoard::SoundBoard(const Preferences &preferences, QObject *parent)
    : QObject(parent), m_preferences(preferences)
{
}

void SoundBoard::play(Cue cue)
{
    if (!m_preferences.isMuted())
        emit cued(cue);
}

} // namespace fowl

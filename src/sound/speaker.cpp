#include "speaker.h"

#include <array>

namespace fowl {

namespace {

QString resourceOf(Cue cue)
{
    constexpr std::array names{"title",      "dawn",      "tracks",    "ten-seconds", "time-up",
                               "count",      "point",     "ballot",    "exile",       "duck",
                               "not-a-duck", "geese-win", "ducks-win", "lone-win"};
    static_assert(names.size() == static_cast<std::size_t>(Cue::LoneWin) + 1);
    return QString(":/sounds/%1.wav").arg(names[static_cast<std::size_t>(cue)]);
}

} // namespace

Speaker::Speaker(const SoundBoard &board, Opener open) : m_board(board), m_thread(std::move(open))
{
    connect(&board, &SoundBoard::cued, this, &Speaker::play);
    connect(&board, &SoundBoard::nightFell, this, &Speaker::playNight);
    connect(&board, &SoundBoard::hushed, this, [this] { m_thread.stop(); });
}

void Speaker::play(Cue cue)
{
    m_thread.dropWaiting();
    m_thread.perform(
        [cue, gain = m_board.gain()](SoundDevice &device) { device.play(resourceOf(cue), gain); });
}

void Speaker::playNight()
{
    m_thread.dropWaiting();
    m_thread.perform(
        [gain = m_board.gain()](SoundDevice &device) { device.loop(":/sounds/night.wav", gain); });
}

} // namespace fowl

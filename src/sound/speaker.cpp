#include "speaker.h"

namespace fowl {

namespace {

QString resourceOf(Cue cue)
{
    switch (cue) {
    case Cue::Dawn:
        return ":/sounds/dawn.wav";
    case Cue::TimeUp:
        return ":/sounds/time-up.wav";
    case Cue::Exile:
        return ":/sounds/exile.wav";
    case Cue::Victory:
        break;
    }
    return ":/sounds/victory.wav";
}

} // namespace

Speaker::Speaker(const SoundBoard &board, Opener open) : m_thread(std::move(open))
{
    connect(&board, &SoundBoard::cued, this, &Speaker::play);
    connect(&board, &SoundBoard::nightFell, this, &Speaker::playNight);
    connect(&board, &SoundBoard::hushed, this, [this] { m_thread.stop(); });
}

void Speaker::play(Cue cue)
{
    m_thread.dropWaiting();
    m_thread.perform([cue](SoundDevice &device) { device.play(resourceOf(cue)); });
}

void Speaker::playNight()
{
    m_thread.dropWaiting();
    m_thread.perform([](SoundDevice &device) { device.loop(":/sounds/night.wav"); });
}

} // namespace fowl

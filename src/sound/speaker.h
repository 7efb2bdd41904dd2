#pragma once

#include "device_thread.h"
#include "sound/sound_board.h"
#include "sound_device.h"

namespace fowl {

/// Plays a sound board's cues and its night, one sound at a time.
class Speaker : public QObject
{
public:
    using Opener = DeviceThread<SoundDevice>::Opener;

    explicit Speaker(const SoundBoard &board, Opener open = openSoundDevice);

private:
    void play(Cue cue);
    void playNight();

    const SoundBoard &m_board;
    DeviceThread<SoundDevice> m_thread;
};

} // namespace fowl

#pragma once

#include "device_thread.h"
#include "sound/sound_board.h"
#include "speech_device.h"

namespace fowl {

/// Reads a sound board's sentences aloud, and tells it which languages have a voice.
class Voice : public QObject
{
public:
    using Opener = DeviceThread<SpeechDevice>::Opener;

    explicit Voice(SoundBoard &board, Opener open = openSpeechDevice);

private:
    void say(const QString &sentence, Language language);
    void seek(Language language);

    SoundBoard &m_board;
    DeviceThread<SpeechDevice> m_thread;
};

} // namespace fowl

#pragma once

#include <QLocale>
#include <QString>

#include <memory>

namespace fowl {

/// The system's voice. It is made, used and destroyed on one thread, which has an event loop.
class SpeechDevice
{
public:
    virtual ~SpeechDevice() = default;

    /// Takes a voice of this language for what follows. False if the system has none.
    virtual bool chooseVoice(QLocale::Language language) = 0;
    /// For what follows, from 0 to 1.
    virtual void setGain(double gain) = 0;
    /// Reads plain text aloud, once all that came before it has been read.
    virtual void say(const QString &sentence) = 0;
    virtual void stop() = 0;
};

/// Null if there is nothing to speak with. It may take a while.
std::unique_ptr<SpeechDevice> openSpeechDevice();

} // namespace fowl

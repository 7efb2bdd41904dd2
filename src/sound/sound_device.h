#pragma once

#include <QString>

#include <memory>

namespace fowl {

/// Plays one sound at a time. It is made, used and destroyed on one thread, which has an event
/// loop.
class SoundDevice
{
public:
    virtual ~SoundDevice() = default;

    /// Starts a WAV file of the program's resources, such as ":/sounds/dawn.wav". The gain is from
    /// 0 to 1.
    virtual void play(const QString &resource, double gain) = 0;
    /// The same, over and over.
    virtual void loop(const QString &resource, double gain) = 0;
    virtual void stop() = 0;
};

/// The system's own. Null if there is nothing to play sounds with. It may take a while.
std::unique_ptr<SoundDevice> openSoundDevice();

} // namespace fowl

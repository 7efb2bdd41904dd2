#include "sound_device.h"
#include "speech_device.h"

#include <QCoreApplication>
#include <QLibrary>

namespace fowl {

namespace {

template <class Device>
std::unique_ptr<Device> makeInModule(const char *name, const char *maker)
{
    for (const char *folder : {"/", "/../lib/fowlplay/"}) {
        // The library stays loaded when this object is gone.
        QLibrary module(QCoreApplication::applicationDirPath() + folder + name);
        if (const auto make = module.resolve(maker))
            return std::unique_ptr<Device>(reinterpret_cast<Device *(*)()>(make)());
    }
    return nullptr;
}

} // namespace

std::unique_ptr<SoundDevice> openSoundDevice()
{
    return makeInModule<SoundDevice>("fowlplay-sound", "fowlMakeSoundDevice");
}

std::unique_ptr<SpeechDevice> openSpeechDevice()
{
    return makeInModule<SpeechDevice>("fowlplay-speech", "fowlMakeSpeechDevice");
}

} // namespace fowl

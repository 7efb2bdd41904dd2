#include "sound_device.h"

#include <QCoreApplication>
#include <QLibrary>

namespace fowl {

std::unique_ptr<SoundDevice> openSoundDevice()
{
    for (const char *folder : {"/", "/../lib/fowlplay/"}) {
        // The library stays loaded when this object is gone.
        QLibrary module(QCoreApplication::applicationDirPath() + folder + "fowlplay-sound");
        if (const auto make = module.resolve("fowlMakeSoundDevice"))
            return std::unique_ptr<SoundDevice>(reinterpret_cast<SoundDevice *(*)()>(make)());
    }
    return nullptr;
}

} // namespace fowl

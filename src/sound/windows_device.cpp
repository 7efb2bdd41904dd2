#include "sound_device.h"
#include "wave.h"

#include <qt_windows.h>

#include <mmsystem.h>

namespace fowl {

namespace {

class WindowsDevice final : public SoundDevice
{
public:
    ~WindowsDevice() override { stop(); }

    void play(const QString &resource, double gain) override { start(resource, gain, 0); }
    void loop(const QString &resource, double gain) override { start(resource, gain, SND_LOOP); }
    void stop() override { PlaySoundA(nullptr, nullptr, 0); }

private:
    void start(const QString &resource, double gain, DWORD manner)
    {
        stop();
        m_wave = Wave::load(resource, gain); // PlaySound has no volume.
        PlaySoundA(m_wave.constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT | manner);
    }

    QByteArray m_wave; ///< Windows reads it for as long as the sound lasts.
};

} // namespace

std::unique_ptr<SoundDevice> openSoundDevice()
{
    return std::make_unique<WindowsDevice>();
}

} // namespace fowl

#include "sound_device.h"

#include <QFile>
#include <qt_windows.h>

#include <mmsystem.h>

namespace fowl {

namespace {

class WindowsDevice final : public SoundDevice
{
public:
    ~WindowsDevice() override { stop(); }

    void play(const QString &resource) override { start(resource, 0); }
    void loop(const QString &resource) override { start(resource, SND_LOOP); }
    void stop() override { PlaySoundA(nullptr, nullptr, 0); }

private:
    void start(const QString &resource, DWORD manner)
    {
        stop();
        QFile file(resource);
        if (!file.open(QIODevice::ReadOnly))
            return;
        m_wave = file.readAll();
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

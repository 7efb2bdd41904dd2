#include "sound_device.h"

#include <QFile>
#include <qt_windows.h>

#include <mmsystem.h>

#include <span>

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
        QFile file(resource);
        if (!file.open(QIODevice::ReadOnly))
            return;
        m_wave = file.readAll();
        // PlaySound has no volume. The samples, of 16 bits, follow a header of fixed size.
        constexpr qsizetype header = 44;
        for (qint16 &sample : std::span(reinterpret_cast<qint16 *>(m_wave.data() + header),
                                        (m_wave.size() - header) / 2))
            sample = static_cast<qint16>(sample * gain);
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

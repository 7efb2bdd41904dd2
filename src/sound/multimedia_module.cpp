// Sound on macOS, and wherever PulseAudio's library is not found. It is a module, so that the
// program starts without loading Qt Multimedia, and runs where that is missing.

#include "sound_device.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

namespace fowl {

namespace {

class MultimediaDevice final : public SoundDevice
{
public:
    void play(const QString &resource, double gain) override { start(resource, gain, 1); }
    void loop(const QString &resource, double gain) override
    {
        start(resource, gain, QSoundEffect::Infinite);
    }
    void stop() override { m_effect.reset(); }

private:
    void start(const QString &resource, double gain, int times)
    {
        stop();
        // Asked each time: speakers may be plugged in during the evening.
        const QAudioDevice output = QMediaDevices::defaultAudioOutput();
        if (output.isNull())
            return;
        m_effect = std::make_unique<QSoundEffect>(output);
        m_effect->setSource(QUrl("qrc" + resource));
        m_effect->setVolume(static_cast<float>(gain));
        m_effect->setLoopCount(times);
        m_effect->play();
    }

    std::unique_ptr<QSoundEffect> m_effect;
};

} // namespace

} // namespace fowl

/// The caller owns the device.
extern "C" Q_DECL_EXPORT fowl::SoundDevice *fowlMakeSoundDevice()
{
    return new fowl::MultimediaDevice;
}

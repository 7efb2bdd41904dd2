// Sound on Linux, through PulseAudio or PipeWire. It names no output, so the server picks the one
// that is current, which Qt Multimedia before 6.5.3 does not. It is a module, so that the program
// runs where the library is missing.

#include "sound_device.h"
#include "wave.h"

#include <QTimer>

#include <pulse/simple.h>

#include <algorithm>

namespace fowl {

namespace {

class PulseDevice final : public SoundDevice
{
public:
    PulseDevice()
    {
        m_feeder.callOnTimeout([this] { feed(); });
    }

    void play(const QString &resource, double gain) override { start(resource, gain, false); }
    void loop(const QString &resource, double gain) override { start(resource, gain, true); }

    void stop() override
    {
        m_feeder.stop();
        m_stream.reset();
    }

private:
    /// A twentieth of a second, in bytes. A write blocks this thread for no longer than that.
    static constexpr std::uint32_t portion = Wave::rate / 20 * 2;

    void start(const QString &resource, double gain, bool loops)
    {
        constexpr std::uint32_t usual = UINT32_MAX;
        constexpr pa_sample_spec format{PA_SAMPLE_S16LE, Wave::rate, 1};
        constexpr pa_buffer_attr buffer{usual, 3 * portion, usual, usual, usual};
        stop();
        m_samples = Wave::load(resource, gain).mid(Wave::headerSize);
        m_played = 0;
        m_loops = loops;
        m_stream.reset(pa_simple_new(nullptr, "Fowl Play", PA_STREAM_PLAYBACK, nullptr, "Game",
                                     &format, nullptr, &buffer, nullptr));
        if (m_stream)
            m_feeder.start();
    }

    void feed()
    {
        const qsizetype size = std::min<qsizetype>(portion, m_samples.size() - m_played);
        if (size == 0 ||
            pa_simple_write(m_stream.get(), m_samples.constData() + m_played, size, nullptr) < 0) {
            pa_simple_drain(m_stream.get(), nullptr);
            stop();
            return;
        }
        m_played += size;
        if (m_loops)
            m_played %= m_samples.size();
    }

    QTimer m_feeder;
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> m_stream{nullptr, pa_simple_free};
    QByteArray m_samples;
    qsizetype m_played = 0;
    bool m_loops = false;
};

} // namespace

} // namespace fowl

/// The caller owns the device.
extern "C" Q_DECL_EXPORT fowl::SoundDevice *fowlMakeSoundDevice()
{
    return new fowl::PulseDevice;
}

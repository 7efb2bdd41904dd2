// The voice on macOS, and wherever Speech Dispatcher's library is not found. It is a module, so
// that the program starts without loading Qt's speech library, and runs where that is missing.

#include "speech_device.h"

#include <QStringList>
#include <QTextToSpeech>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace fowl {

namespace {

class TextToSpeechDevice final : public SpeechDevice
{
public:
    TextToSpeechDevice()
    {
        // Qt cuts a sentence off for the next, so those that come together are read as one.
        m_breath.setSingleShot(true);
        m_breath.setInterval(std::chrono::milliseconds(50));
        m_breath.callOnTimeout([this] { readOn(); });
        QObject::connect(&m_speech, &QTextToSpeech::stateChanged, &m_breath,
                         qOverload<>(&QTimer::start));
    }

    ~TextToSpeechDevice() override { stop(); }

    bool chooseVoice(QLocale::Language language) override
    {
        const QList<QLocale> locales = m_speech.availableLocales();
        const auto speaksIt = [&](const QLocale &locale) { return locale.language() == language; };
        const auto any = std::ranges::find_if(locales, speaksIt);
        if (any == locales.end())
            return false;
        // The voice that the user has set up is kept, if it has the language.
        if (!speaksIt(m_speech.locale()))
            m_speech.setLocale(locales.contains(QLocale(language)) ? QLocale(language) : *any);
        return true;
    }

    void setGain(double gain) override { m_speech.setVolume(gain); }

    void say(const QString &sentence) override
    {
        m_unread << sentence;
        m_breath.start();
    }

    void stop() override
    {
        m_unread.clear();
        // The engine is slow to tell that it has begun, so its state will not do.
        if (std::exchange(m_hasSpoken, false))
            m_speech.stop();
    }

private:
    void readOn()
    {
        if (m_unread.isEmpty() || m_speech.state() == QTextToSpeech::Speaking)
            return;
        m_hasSpoken = true;
        m_speech.say(std::exchange(m_unread, {}).join(' '));
    }

    QTextToSpeech m_speech;
    QTimer m_breath;
    QStringList m_unread;
    bool m_hasSpoken = false; ///< Since it was last stopped.
};

} // namespace

} // namespace fowl

/// The caller owns the device.
extern "C" Q_DECL_EXPORT fowl::SpeechDevice *fowlMakeSpeechDevice()
{
    return new fowl::TextToSpeechDevice;
}

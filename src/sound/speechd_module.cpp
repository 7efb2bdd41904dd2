// The voice on Linux. Qt's plugin for Speech Dispatcher replaces the voice that the user has
// chosen, and stops a screen reader along with itself, so this calls the dispatcher's own library.
// It is a module, so that the program runs where that is missing.

#include "speech_device.h"

#include <speech-dispatcher/libspeechd.h>

#include <cstdlib>

namespace fowl {

namespace {

class DispatcherDevice final : public SpeechDevice
{
public:
    ~DispatcherDevice() override { stop(); }

    bool chooseVoice(QLocale::Language language) override
    {
        if (language != m_language || !m_connection) {
            m_language = language;
            // A new connection has the user's own voice and volume.
            m_connection.reset(spd_open("fowlplay", nullptr, nullptr, SPD_MODE_SINGLE));
            m_hasVoice = m_connection && takeVoice(QLocale::languageToCode(language).toLatin1());
        }
        return m_hasVoice;
    }

    void setGain(double gain) override { m_gain = gain; }

    void say(const QString &sentence) override
    {
        constexpr int silence = -100;
        spd_set_volume(m_connection.get(), silence + qRound((m_ownVolume - silence) * m_gain));
        spd_say(m_connection.get(), SPD_MESSAGE, sentence.toUtf8().constData());
    }

    void stop() override
    {
        if (m_connection)
            spd_cancel(m_connection.get());
    }

private:
    /// From the user's own synthesiser, or else from the first other one that has the language.
    bool takeVoice(const QByteArray &code)
    {
        SPDConnection *connection = m_connection.get();
        m_ownVolume = spd_get_volume(connection);
        bool isFound = offers(code);
        char **modules = spd_list_modules(connection);
        for (char **name = modules; !isFound && name && *name; ++name)
            isFound = spd_set_output_module(connection, *name) == 0 && offers(code);
        if (modules)
            free_spd_modules(modules);

        const std::unique_ptr<char, decltype(&std::free)> own(spd_get_language(connection),
                                                              std::free);
        if (isFound && !isOf(own.get(), code))
            spd_set_language(connection, code.constData());
        return isFound;
    }

    bool offers(const QByteArray &code) const
    {
        bool isFound = false;
        if (SPDVoice **voices = spd_list_synthesis_voices(m_connection.get())) {
            for (SPDVoice **voice = voices; *voice; ++voice)
                isFound = isFound || isOf((*voice)->language, code);
            free_spd_voices(voices);
        }
        return isFound;
    }

    /// A tag such as "en-GB" is of "en", but "kok" is not of "ko".
    static bool isOf(const char *tag, const QByteArray &code)
    {
        return QByteArray(tag).replace('_', '-').split('-').constFirst() == code;
    }

    std::unique_ptr<SPDConnection, decltype(&spd_close)> m_connection{nullptr, spd_close};
    QLocale::Language m_language = QLocale::AnyLanguage;
    bool m_hasVoice = false;
    int m_ownVolume = 0;
    double m_gain = 1;
};

} // namespace

} // namespace fowl

/// The caller owns the device.
extern "C" Q_DECL_EXPORT fowl::SpeechDevice *fowlMakeSpeechDevice()
{
    return new fowl::DispatcherDevice;
}

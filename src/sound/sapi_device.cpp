// The Windows cross build has no Qt speech library, so it calls the system's own, SAPI.

#include "speech_device.h"

#include <qt_windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace fowl {

namespace {

using Microsoft::WRL::ComPtr;

/// Null if the system lacks the class.
template <class Interface>
ComPtr<Interface> createComObject(REFCLSID kind, REFIID wanted)
{
    ComPtr<Interface> object;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, wanted,
                     reinterpret_cast<void **>(object.GetAddressOf()));
    return object;
}

/// The first installed voice with a language code, as in "Language=412". Null if there is none.
ComPtr<ISpObjectToken> findSapiVoice(const wchar_t *attributes)
{
    const auto voices = createComObject<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory,
                                                                IID_ISpObjectTokenCategory);
    ComPtr<IEnumSpObjectTokens> found;
    ComPtr<ISpObjectToken> first;
    if (voices && SUCCEEDED(voices->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(voices->EnumTokens(attributes, nullptr, found.GetAddressOf())))
        found->Next(1, first.GetAddressOf(), nullptr);
    return first;
}

class SapiDevice final : public SpeechDevice
{
public:
    SapiDevice()
    {
        CoInitializeEx(nullptr, COINIT_MULTITHREADED);
        m_voice = createComObject<ISpVoice>(CLSID_SpVoice, IID_ISpVoice);
    }

    ~SapiDevice() override
    {
        stop();
        m_voice.Reset();
        CoUninitialize();
    }

    bool chooseVoice(QLocale::Language language) override
    {
        if (language == m_language)
            return true;
        ComPtr<ISpObjectToken> token =
            findSapiVoice(language == QLocale::Korean ? L"Language=412" : L"Language=409");
        if (!token && language == QLocale::English)
            token = findSapiVoice(L"Language=809"); // British
        if (!m_voice || !token || FAILED(m_voice->SetVoice(token.Get())))
            return false;
        m_language = language;
        return true;
    }

    void setGain(double gain) override
    {
        if (m_voice)
            m_voice->SetVolume(static_cast<USHORT>(100 * gain));
    }

    void say(const QString &sentence) override
    {
        if (m_voice)
            m_voice->Speak(sentence.toStdWString().c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr);
    }

    void stop() override
    {
        if (m_voice)
            m_voice->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
    }

private:
    ComPtr<ISpVoice> m_voice;
    QLocale::Language m_language = QLocale::AnyLanguage;
};

} // namespace

std::unique_ptr<SpeechDevice> openSpeechDevice()
{
    return std::make_unique<SapiDevice>();
}

} // namespace fowl

#include "voice.h"

#include <QCoreApplication>
#include <QPointer>

namespace fowl {

namespace {

bool chooseVoice(SpeechDevice &device, Language language)
{
    return device.chooseVoice(QLocale(codeOf(language)).language());
}

} // namespace

Voice::Voice(SoundBoard &board, Opener open) : m_board(board), m_thread(std::move(open))
{
    connect(&board, &SoundBoard::announced, this, &Voice::say);
    connect(&board, &SoundBoard::voiceSought, this, &Voice::seek);
    connect(&board, &SoundBoard::voiceCutOff, this, [this] { m_thread.stop(); });
}

void Voice::say(const QString &sentence, Language language)
{
    m_thread.perform([sentence, language, gain = m_board.gain()](SpeechDevice &device) {
        device.setGain(gain);
        if (chooseVoice(device, language))
            device.say(sentence);
    });
}

void Voice::seek(Language language)
{
    m_thread.post([board = QPointer(&m_board), language](SpeechDevice *device) {
        const bool isFound = device && chooseVoice(*device, language);
        // A slow answer can outlive the board, so that is looked for on its own thread.
        QMetaObject::invokeMethod(QCoreApplication::instance(), [board, language, isFound] {
            if (board)
                board->noteVoice(language, isFound);
        });
    });
}

} // namespace fowl

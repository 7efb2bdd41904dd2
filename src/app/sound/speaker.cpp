#include "speaker.h"

#include <QThread>

#include <atomic>

namespace fowl {

namespace {

QString resourceOf(Cue cue)
{
    switch (cue) {
    case Cue::Dawn:
        return ":/sounds/dawn.wav";
    case Cue::TimeUp:
        return ":/sounds/time-up.wav";
    case Cue::Exile:
        return ":/sounds/exile.wav";
    case Cue::Victory:
        break;
    }
    return ":/sounds/victory.wav";
}

} // namespace

/// Lives on the sound thread, and takes requests from the window's.
class Speaker::Worker : public QObject
{
public:
    explicit Worker(Opener open) : m_open(std::move(open)) {}

    /// An empty name asks for silence. Each request cancels those that are still waiting.
    void request(const QString &resource)
    {
        QMetaObject::invokeMethod(
            this, [this, resource, number = ++m_requests] { serve(resource, number); },
            Qt::QueuedConnection);
    }

private:
    void serve(const QString &resource, int number)
    {
        if (m_open)
            m_device = std::exchange(m_open, nullptr)();
        if (!m_device || number != m_requests)
            return;
        if (resource.isEmpty())
            m_device->stop();
        else
            m_device->play(resource);
    }

    Opener m_open;
    std::unique_ptr<SoundDevice> m_device;
    std::atomic<int> m_requests = 0;
};

Speaker::Speaker(const SoundBoard &board, Opener open) : m_open(std::move(open))
{
    connect(&board, &SoundBoard::cued, this, &Speaker::play);
    connect(&board, &SoundBoard::hushed, this, &Speaker::hush);
}

Speaker::~Speaker()
{
    if (!m_thread)
        return;
    hush();
    m_thread->quit();
    // A sound system that hangs must not keep the program from ending.
    if (!m_thread->wait(QDeadlineTimer(std::chrono::seconds(2)))) {
        QThread *abandoned = m_thread.release();
        connect(abandoned, &QThread::finished, abandoned, &QObject::deleteLater);
    }
}

void Speaker::play(Cue cue)
{
    if (!m_thread) {
        m_thread = std::make_unique<QThread>();
        m_worker = new Worker(std::move(m_open));
        m_worker->moveToThread(m_thread.get());
        connect(m_thread.get(), &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread->start();
    }
    m_worker->request(resourceOf(cue));
}

void Speaker::hush()
{
    if (m_worker)
        m_worker->request({});
}

} // namespace fowl

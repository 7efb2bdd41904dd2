#include "controller/discussion_timer.h"

namespace fowl {

DiscussionTimer::DiscussionTimer(Clock &clock, QObject *parent)
    : QObject(parent), m_nextSecond(clock)
{
}

void DiscussionTimer::start(int seconds)
{
    m_secondsLeft = seconds;
    m_on = seconds > 0;
    m_paused = false;
    m_nextSecond.cancel();
    settle();
}

void DiscussionTimer::setPaused(bool paused)
{
    m_paused = paused;
    settle();
}

void DiscussionTimer::extend()
{
    m_secondsLeft += extensionSeconds;
    m_on = true;
    settle();
}

void DiscussionTimer::settle()
{
    if (m_paused || m_secondsLeft == 0)
        m_nextSecond.cancel();
    else if (!m_nextSecond.isSet())
        m_nextSecond.set(std::chrono::seconds(1), [this] { tick(); });
    emit changed();
}

void DiscussionTimer::tick()
{
    --m_secondsLeft;
    settle();
    if (m_secondsLeft == 0)
        emit expired();
}

} // namespace fowl

#include "play/discussion_timer.h"

namespace fowl {

DiscussionTimer::DiscussionTimer(Clock &clock, QObject *parent)
    : QObject(parent), m_nextSecond(clock)
{
}

void DiscussionTimer::start(int seconds)
{
    m_secondsLeft = seconds;
    m_on = seconds > 0;
    openFloor();
}

void DiscussionTimer::setPaused(bool paused)
{
    m_paused = paused;
    settle();
}

void DiscussionTimer::extend()
{
    if (timesASpeaker()) {
        m_turnLeft += extensionSeconds;
    } else {
        m_secondsLeft += extensionSeconds;
        m_on = true;
    }
    settle();
}

void DiscussionTimer::giveFloor(Floor floor, const QList<Seat> &speakers, int seconds)
{
    m_speakers = speakers;
    m_floor = speakers.isEmpty() ? Floor::Open : floor;
    m_turnLength = m_turnLeft = speakers.isEmpty() ? 0 : seconds;
    m_paused = false;
    m_nextSecond.cancel();
    settle();
    emit floorChanged();
}

void DiscussionTimer::passFloor()
{
    giveFloor(m_floor, m_speakers.mid(1), m_turnLength);
}

void DiscussionTimer::dropSpeaker(Seat seat)
{
    if (m_speakers.startsWith(seat))
        passFloor();
    else
        m_speakers.removeAll(seat);
}

void DiscussionTimer::settle()
{
    if (m_paused || secondsLeft() == 0)
        m_nextSecond.cancel();
    else if (!m_nextSecond.isSet())
        m_nextSecond.set(std::chrono::seconds(1), [this] { tick(); });
    emit changed();
}

void DiscussionTimer::tick()
{
    const bool runsOut = secondsLeft() == 1;
    if (!timesASpeaker())
        --m_secondsLeft;
    else if (--m_turnLeft == 0)
        passFloor();
    settle();
    if (runsOut)
        emit expired();
}

} // namespace fowl

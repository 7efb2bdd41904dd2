#include "play/discussion_timer.h"

namespace fowl {

void DiscussionTimer::extend()
{
    if (timesASpeaker()) {
        m_turnLeft += extensionSeconds;
    } else {
        m_secondsLeft += extensionSeconds;
        m_on = true;
    }
}

bool DiscussionTimer::tick()
{
    if (!timesASpeaker())
        return --m_secondsLeft == 0;
    if (--m_turnLeft > 0)
        return false;
    passFloor();
    return true;
}

void DiscussionTimer::giveFloor(Floor floor, const QList<Seat> &speakers, int seconds)
{
    m_speakers = speakers;
    m_floor = speakers.isEmpty() ? Floor::Open : floor;
    m_turnLength = m_turnLeft = speakers.isEmpty() ? 0 : seconds;
    m_paused = false;
}

void DiscussionTimer::dropSpeaker(Seat seat)
{
    if (m_speakers.startsWith(seat))
        passFloor();
    else
        m_speakers.removeAll(seat);
}

} // namespace fowl

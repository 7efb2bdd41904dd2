#pragma once

#include "controller/clock.h"

#include <QObject>

namespace fowl {

/// Counts a discussion down. Running out only tells the table; it starts no vote.
class DiscussionTimer : public QObject
{
    Q_OBJECT

public:
    static constexpr int extensionSeconds = 30;

    explicit DiscussionTimer(Clock &clock, QObject *parent = nullptr);

    /// 0 seconds leaves it off.
    void start(int seconds);
    void setPaused(bool paused);
    /// Adds time, and turns the timer on if it is off.
    void extend();
    void turnOff() { start(0); }

    bool isOn() const { return m_on; }
    bool isPaused() const { return m_paused; }
    int secondsLeft() const { return m_secondsLeft; }

signals:
    void changed();
    void expired();

private:
    void settle();
    void tick();

    Alarm m_nextSecond;
    int m_secondsLeft = 0;
    bool m_on = false;
    bool m_paused = false;
};

} // namespace fowl

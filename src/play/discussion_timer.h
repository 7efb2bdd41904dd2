#pragma once

#include "model/seat.h"
#include "system/clock.h"

#include <QList>
#include <QObject>

#include <cstdint>
#include <optional>

namespace fowl {

/// Counts a discussion down. Running out only tells the table; it starts no vote. It also times the
/// turns of single speakers, while the discussion's own time stands still.
class DiscussionTimer : public QObject
{
    Q_OBJECT

public:
    static constexpr int extensionSeconds = 30;

    /// Why one bird has the floor.
    enum class Floor : std::uint8_t {
        Open,    ///< Nobody has.
        Opening, ///< The lot fell on it. This has no time of its own.
        Turn,
        Defence,
    };

    explicit DiscussionTimer(Clock &clock, QObject *parent = nullptr);

    /// 0 seconds leaves it off.
    void start(int seconds);
    void setPaused(bool paused);
    /// Adds time, and turns the timer on if it is off.
    void extend();
    void turnOff() { start(0); }

    /// Gives these birds the floor, one after another, for this long each.
    void giveFloor(Floor floor, const QList<Seat> &speakers, int seconds = 0);
    /// To the next speaker, or back to the table.
    void passFloor();
    void openFloor() { giveFloor(Floor::Open, {}); }
    /// For a player who leaves the game.
    void dropSpeaker(Seat seat);

    bool isOn() const { return m_on || timesASpeaker(); }
    bool isPaused() const { return m_paused; }
    /// The speaker's, if one is being timed.
    int secondsLeft() const { return timesASpeaker() ? m_turnLeft : m_secondsLeft; }
    Floor floor() const { return m_floor; }
    /// The first has the floor.
    const QList<Seat> &speakers() const { return m_speakers; }
    bool timesASpeaker() const { return m_turnLeft > 0; }

signals:
    void changed();
    /// The discussion's time, or a speaker's, has run out.
    void expired();
    void floorChanged();

private:
    void settle();
    void tick();

    Alarm m_nextSecond;
    int m_secondsLeft = 0;
    bool m_on = false;
    bool m_paused = false;
    Floor m_floor = Floor::Open;
    QList<Seat> m_speakers;
    int m_turnLength = 0;
    int m_turnLeft = 0;
};

} // namespace fowl

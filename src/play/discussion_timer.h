#pragma once

#include "model/seat.h"

#include <QList>

#include <cstdint>

namespace fowl {

/// How a discussion's time stands. Running out only tells the table; it starts no vote. It also
/// times the turns of single speakers, while the discussion's own time stands still.
class DiscussionTimer
{
public:
    static constexpr int extensionSeconds = 30;

    /// Why one bird has the floor.
    enum class Floor : std::uint8_t {
        Open,    ///< Nobody has.
        Opening, ///< The lot fell on it. This has no time of its own.
        Turn,
        Defence,
    };

    /// Turned off.
    DiscussionTimer() = default;
    explicit DiscussionTimer(int seconds) : m_secondsLeft(seconds), m_on(seconds > 0) {}

    void setPaused(bool paused) { m_paused = paused; }
    /// Adds time, and turns the timer on if it is off.
    void extend();
    /// Takes a second off. True if the discussion's time, or a speaker's, has run out by it.
    bool tick();

    /// Gives these birds the floor, one after another, for this long each.
    void giveFloor(Floor floor, const QList<Seat> &speakers, int seconds = 0);
    /// To the next speaker, or back to the table.
    void passFloor() { giveFloor(m_floor, m_speakers.mid(1), m_turnLength); }
    /// For a player who leaves the game.
    void dropSpeaker(Seat seat);

    bool isOn() const { return m_on || timesASpeaker(); }
    bool isPaused() const { return m_paused; }
    bool isRunning() const { return !m_paused && secondsLeft() > 0; }
    /// The speaker's, if one is being timed.
    int secondsLeft() const { return timesASpeaker() ? m_turnLeft : m_secondsLeft; }
    /// The discussion's own, whoever has the floor.
    int talkSeconds() const { return m_secondsLeft; }
    Floor floor() const { return m_floor; }
    /// The first has the floor.
    const QList<Seat> &speakers() const { return m_speakers; }
    bool timesASpeaker() const { return m_turnLeft > 0; }

    bool operator==(const DiscussionTimer &) const = default;

private:
    int m_secondsLeft = 0;
    bool m_on = false;
    bool m_paused = false;
    Floor m_floor = Floor::Open;
    QList<Seat> m_speakers;
    int m_turnLength = 0;
    int m_turnLeft = 0;
};

} // namespace fowl

#pragma once

#include "simulation/bot_seats.h"
#include "system/clock.h"
#include "system/entropy.h"

#include <memory>

namespace fowl {

class DiscussionTimer;
class GameKeeper;

/// Plays the bots at a pace that people can follow: their turns at once, and their talk by lines.
class BotPacer : public QObject
{
public:
    struct Calls {
        std::function<void()> spoke;      ///< A bot's line has been played and saved.
        std::function<void()> screenRead; ///< Only bots are left, and the screen has had its time.
    };

    BotPacer(Clock &clock, GameKeeper &keeper, const DiscussionTimer &timer, Calls calls);

    /// For the game that the keeper has just taken up.
    void seatBots(const Entropy &entropy);
    /// Whether no person is left alive, nor with a ballot or a last word.
    bool areAlone() const;

    /// Plays the turns that are due, so the laptop never goes to a bot. False if none was.
    bool takeTurns();
    /// Plays all that they still have to say.
    void finishTalk();
    /// Keeps a public screen going: the talk line by line, and then the game if nobody else will.
    void paceTable();
    /// After a person has spoken. The next line comes soon, even while the talk is held.
    void paceAnswer();
    void stop();
    /// Keeps the talk and the screens waiting. So does a paused timer, or one that times a speaker.
    void setHeld(bool isHeld);
    /// Plays the game to its end. A person who is still asked picks nobody.
    void playOut();

private:
    bool speak();
    void step();
    void stepUnlessHeld();
    bool isHeld() const;
    void goOnIfReleased();
    /// How long the last line of the talk takes to read.
    std::chrono::milliseconds readingTime() const;

    GameKeeper &m_keeper;
    const DiscussionTimer &m_timer;
    Calls m_calls;
    std::unique_ptr<BotSeats> m_seats;
    Alarm m_next;
    bool m_isHeld = false;
    bool m_isWaiting = false; ///< A step fell due while it was held.
};

} // namespace fowl

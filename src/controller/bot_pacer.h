#pragma once

#include "controller/clock.h"
#include "controller/entropy.h"
#include "simulation/bot_seats.h"

#include <memory>

namespace fowl {

class GameKeeper;

/// Plays the bots at a pace that people can follow: their turns at once, and their talk by lines.
class BotPacer
{
public:
    struct Calls {
        std::function<void()> spoke;      ///< A bot's line has been played and saved.
        std::function<void()> screenRead; ///< Only bots are left, and the screen has had its time.
    };

    BotPacer(Clock &clock, GameKeeper &keeper, Calls calls);

    /// For the game that the keeper has just taken up.
    void seatBots(const Entropy &entropy);
    /// Whether no person is left alive.
    bool areAlone() const;

    /// Plays the turns that are due, so the laptop never goes to a bot. False if none was.
    bool takeTurns();
    /// Plays all that they still have to say.
    void finishTalk();
    /// Keeps a public screen going: the talk line by line, and then the game if nobody else will.
    void paceTable();
    void stop() { m_next.cancel(); }

private:
    bool speak();
    void step();

    GameKeeper &m_keeper;
    Calls m_calls;
    std::unique_ptr<BotSeats> m_seats;
    Alarm m_next;
};

} // namespace fowl

#pragma once

#include "simulation/bot_seats.h"
#include "system/clock.h"

namespace fowl {

class GameKeeper;

/// Plays the bots of one game at a pace that people can follow: their turns at once, and their talk
/// by lines.
class BotPacer : public QObject
{
    Q_OBJECT

public:
    BotPacer(Clock &clock, GameKeeper &keeper);

    /// Plays the turns that are due, so the laptop never goes to a bot.
    void takeTurns();
    /// Plays all that they still have to say.
    void finishTalk();
    /// Plays the game to its end. A person who is still asked picks nobody.
    void playOut();

    /// While it runs, it keeps a public screen going: the talk line by line, and then the game if
    /// nobody else will.
    void setRunning(bool runs);
    /// After a person has spoken. The next line comes soon, whether it runs or not.
    void reply();
    /// For a new screen.
    void stop();

signals:
    /// A line has been played and saved.
    void spoke();
    /// Only bots are left, and the screen has had its time.
    void screenRead();

private:
    bool speak();
    void step();
    void waitForNextStep();
    /// How long the last line of the talk takes to read.
    std::chrono::milliseconds readingTime() const;

    GameKeeper &m_keeper;
    BotSeats m_seats;
    Alarm m_nextStep;
    Alarm m_reply;
    bool m_isRunning = false;
};

} // namespace fowl

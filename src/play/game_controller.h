#pragma once

#include "play/next_screen.h"
#include "system/clock.h"
#include "system/entropy.h"

#include <QObject>

#include <memory>

namespace fowl {

class Archive;
class BotPacer;
class GameKeeper;

/// Runs a game round the table: it takes the answer to one screen, plays it, saves it, and only
/// then shows the next. It keeps the core to itself. An answer that does not fit the screen that is
/// up is dropped.
class GameController : public QObject
{
    Q_OBJECT

public:
    /// With no archive, nothing is saved.
    GameController(Clock &clock, Entropy entropy, Archive *archive = nullptr);
    ~GameController() override;

    /// Deals and begins. The party must be one that PartyEditor lets start. The first seat may ask
    /// for a card of the deck.
    void start(const Party &party, std::optional<Role> firstCard = std::nullopt);
    /// The same names and deck, dealt anew under today's rules.
    void playAgain();
    /// Takes up a game from the archive. If it cannot, the archive tells why.
    bool resume(const QString &path);
    /// Puts the game away. It stays in the archive.
    void abandon();

    const Screen &screen() const { return m_screen; }
    const PublicView &table() const { return m_screen.table; }
    Party party() const { return m_screen.party; }
    QStringList names() const { return m_screen.names; }
    std::optional<Recap> recap() const { return m_screen.recap; }
    bool hasGame() const { return m_screen.kind != Screen::Kind::None; }
    bool isPlaying() const { return hasGame() && m_screen.kind != Screen::Kind::Ending; }

public slots:
    // The answers of a page. ScreenPage says what each means.
    void answer(const fowl::Pick &pick = {});
    void open();
    void cover();
    void enterBallots(const fowl::Ballots &ballots);
    void say(const fowl::Say &line);
    void setTimer(const fowl::DiscussionTimer &timer);
    void setFocus(const fowl::Focus &focus);
    void scoreChore(int points);

    // The moderator's. ModeratorPage says what each means.
    void strike(fowl::Seat striker, fowl::Seat victim);
    void handOver(fowl::Seat seat);
    void takeBack();

    // The host's interventions.
    void pause();
    void offerSecondLook(fowl::Seat seat);
    void removePlayer(fowl::Seat seat);

    // From the gallery.
    void showRoles(bool shows);
    /// The bots play all the rest at once. A ghost keeps its ballot.
    void skipToEnd();

    /// Keeps the bots waiting while something else has the table's attention.
    void setHeld(bool isHeld);
    /// While the table has a screen of its own, the news does not wait for the laptop.
    void setTelevised(bool isTelevised);

signals:
    void screenShown(const fowl::Screen &screen);
    /// The screen that is up has changed, and is still the same page.
    void screenUpdated(const fowl::Screen &screen);
    /// The discussion's time, or a speaker's, has run out.
    void timeRanOut();
    void playerLeft(fowl::Seat seat);

private:
    void takeUpGame();
    void seatBots();
    bool shows(Screen::Kind kind) const { return m_screen.kind == kind; }
    bool takesRuling() const { return shows(Screen::Kind::Moderator) && !m_screen.isLocked(); }
    void answerCard(Pick pick);
    void answerTable(const Pick &pick);
    void castBallots();
    void prepareCall();

    /// After the game has changed: plays what needs no person, saves, and shows the next screen.
    void moveOn();
    void showNext();
    void update();
    void describe();
    void lockFor(std::chrono::milliseconds time);
    void saveTimer();
    void runClocks();

    Clock &m_clock;
    Entropy m_entropy;
    std::unique_ptr<GameKeeper> m_keeper;
    std::unique_ptr<BotPacer> m_bots;
    Laptop m_laptop;
    Screen m_screen;
    Alarm m_unlocking;
    Alarm m_nextSecond;
    bool m_isHeld = false;
    bool m_isTelevised = false;
    bool m_isScoring = false; ///< The chore on the open card began on it.
};

} // namespace fowl

#pragma once

#include "model/record.h"
#include "play/discussion_timer.h"
#include "system/clock.h"
#include "system/entropy.h"

#include <QMap>
#include <QObject>
#include <QStringList>

#include <memory>

namespace fowl {

class Archive;
class BotPacer;
class Gallery;
class GameKeeper;
class Moderator;
class ScreenGate;
enum class Screen : std::uint8_t;

/// Runs a game round the table: which screen is due, and when it may be left. It keeps the core to
/// itself, and hands out a seat's view only after that seat's cover has been opened. Every action
/// is saved before its result is shown. GameKeeper does the saving, ScreenGate the covers and
/// locks, and BotPacer the bots.
class GameController : public QObject
{
    Q_OBJECT

public:
    /// Every screen ignores input for this long, so a double click cannot carry through to it.
    static constexpr std::chrono::milliseconds settleTime{700};
    /// Added to the minimum time per turn while players read their card for the first time.
    static constexpr std::chrono::seconds readingTime{5};
    static constexpr std::chrono::seconds choreTime{10};
    /// Between two lines that bots speak, on top of the time that the first takes to read.
    static constexpr std::chrono::milliseconds talkPace{1100};
    /// How long each public screen stays up once no person is left in the game.
    static constexpr std::chrono::milliseconds spectatorPace{5000};

    /// With no archive, nothing is saved.
    GameController(Clock &clock, Entropy entropy, Archive *archive = nullptr);
    ~GameController() override;

    /// Deals and begins. The party must be one that PartyEditor lets start.
    void start(const Party &party);
    /// The same, with this card of the deck for the first seat. The rest is dealt at random.
    void startAs(const Party &party, Role role);
    /// The same names and deck, dealt anew.
    void playAgain();
    /// Takes up a game from the archive. If it cannot, the archive tells why.
    bool resume(const QString &path);
    /// Puts the game away. It stays in the archive.
    void abandon();

    bool hasGame() const;
    bool isPlaying() const;
    /// Whether only bots are left, so that the screens follow one another by themselves.
    bool playsItself() const;
    /// Without the roles that a moderator gave out.
    Party party() const;
    QStringList names() const;
    /// There must be a game.
    PublicView table() const;
    /// Nothing until the game is over.
    std::optional<Recap> recap() const;
    DiscussionTimer &discussionTimer() { return m_discussionTimer; }
    Moderator &moderator() const { return *m_moderator; }
    Gallery &gallery() const { return *m_gallery; }
    /// What has been entered for an open vote. It outlasts a pause, a second look or a departure.
    QMap<Seat, Pick> &draftBallots() { return m_draftBallots; }

    /// Whether the screen that is up still ignores input.
    bool isLocked() const;
    /// Whether the cover or card that is up is for a second look, and not for a turn.
    bool isSecondLook() const;
    /// What the rules have against this pick on the open card.
    std::optional<Refusal> objection(const Pick &pick) const;
    /// A chore has one try. If the open card's was interrupted, these are the points that stand.
    std::optional<int> spentChore() const;

public slots:
    void openCard();
    /// Puts the cover back, if a card is open.
    void coverCard();
    /// Ends the step of the open card. The pick is ignored if the step asks for none.
    void confirm(const fowl::Pick &pick);
    /// Starts the one try of the chore on the open card, and its time.
    void beginChore();
    /// Saves what the running chore has earned so far.
    void keepChorePoints(int points);
    /// Leaves a public screen.
    void proceed();
    /// Ends an open vote. A living player who is not in the map skips, and a ghost who is not
    /// keeps its ballot.
    void castBallots(const QMap<fowl::Seat, fowl::Pick> &ballots);
    /// Ends the ghosts' screen before secret ballots: these spend theirs.
    void declareGhosts(fowl::SeatSet voting);
    /// Answers the public question of the table's holder, such as a last word.
    void answerPublicly(const fowl::Pick &pick);
    /// A person speaks in the discussion.
    void say(const fowl::Say &line);

    // The host's interventions.
    void removePlayer(fowl::Seat seat);
    void offerSecondLook(fowl::Seat seat);
    void pause();
    /// Returns to the game from a pause or a second look.
    void carryOn();
    /// Stops the timer and the bots on a public screen, until release() or carryOn().
    void hold();
    void release();

signals:
    void coverShown(const fowl::PublicView &table);
    void cardShown(const fowl::SeatView &view);
    void tableShown(const fowl::PublicView &table);
    void openVoteShown(const fowl::PublicView &table);
    void pauseShown(const fowl::PublicView &table);
    /// A statement has been added to the log.
    void spoken();
    void gameOver(const fowl::Revelation &revelation);
    void unlocked();

private:
    void begin(const Party &party, std::vector<Role> deal, std::uint64_t seed);
    void moveOn();
    void answerForGhosts(SeatSet voting);
    void holdTimer();
    bool showsChore() const;

    void showPending();
    void showCover();
    void showCard(std::chrono::milliseconds lockTime);
    void enter(Screen screen, std::chrono::milliseconds lockTime = settleTime);

    Entropy m_entropy;
    std::unique_ptr<GameKeeper> m_keeper;
    std::unique_ptr<ScreenGate> m_gate;
    std::unique_ptr<BotPacer> m_bots;
    std::unique_ptr<Moderator> m_moderator;
    std::unique_ptr<Gallery> m_gallery;
    QMap<Seat, Pick> m_draftBallots;
    DiscussionTimer m_discussionTimer;
    bool m_holdsTimer = false;   ///< The timer is stopped for a pause or a second look.
    bool m_isChoreSpent = false; ///< The chore on the open card had begun before it was opened.
};

} // namespace fowl

#pragma once

#include "controller/clock.h"
#include "controller/discussion_timer.h"
#include "controller/entropy.h"
#include "model/action.h"
#include "model/party.h"
#include "model/views.h"

#include <QObject>
#include <QStringList>

#include <memory>

namespace fowl {

class Game;

/// Runs a game round the table: which screen is due, and when it may be left. It keeps the core to
/// itself, and hands out a seat's view only after that seat's cover has been opened.
class GameController : public QObject
{
    Q_OBJECT

public:
    /// Every screen ignores input for this long, so a double click cannot carry through to it.
    static constexpr std::chrono::milliseconds settleTime{700};
    /// Added to the minimum time per turn while players read their card for the first time.
    static constexpr std::chrono::seconds readingTime{5};

    GameController(Clock &clock, Entropy entropy, QObject *parent = nullptr);
    ~GameController() override;

    /// Deals and begins. The party must be one that PartyEditor lets start.
    void start(const Party &party);
    void playAgain() { start(Party(m_party)); }
    void abandon();

    bool hasGame() const { return m_game != nullptr; }
    bool isPlaying() const;
    const Party &party() const { return m_party; }
    QStringList names() const;
    /// There must be a game.
    PublicView table() const;
    DiscussionTimer &discussionTimer() { return m_discussionTimer; }

    /// Whether the screen that is up still ignores openCard(), confirm() and proceed().
    bool isLocked() const { return m_lock.isSet(); }
    /// What the rules have against this pick on the open card.
    std::optional<Refusal> objection(const Pick &pick) const;

public slots:
    void openCard();
    /// Puts the cover back, if a card is open.
    void coverCard();
    /// Ends the step of the open card. The pick is ignored if the step asks for none.
    void confirm(const fowl::Pick &pick);
    /// Leaves a public screen.
    void proceed();

signals:
    void coverShown(const fowl::PublicView &table);
    void cardShown(const fowl::SeatView &view);
    void tableShown(const fowl::PublicView &table);
    void gameOver(const fowl::Revelation &revelation);
    void unlocked();

private:
    enum class Screen : std::uint8_t { None, Cover, Card, Table };

    bool accepts(Screen screen) const { return m_screen == screen && !isLocked(); }
    bool play(const Action &action);
    void showPending();
    void showCover();
    void showCard(std::chrono::milliseconds lockTime);
    void enter(Screen screen, std::chrono::milliseconds lockTime);
    std::chrono::milliseconds turnTime() const;

    Entropy m_entropy;
    Party m_party;
    std::unique_ptr<Game> m_game;
    Screen m_screen = Screen::None;
    Alarm m_lock;
    DiscussionTimer m_discussionTimer;
};

} // namespace fowl

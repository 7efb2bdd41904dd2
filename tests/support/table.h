#pragma once

#include "model/random.h"
#include "play/services.h"
#include "support/fake_clock.h"
#include "support/user.h"
#include "widgets/kit/page.h"
#include "widgets/main_window.h"

#include <QTemporaryDir>

namespace fowl::test {

/// What to pick when a card asks. The first move that fits counts; with none, the pick is nobody.
struct Move {
    static constexpr Seat everyone = -1;

    int round;
    Seat seat;
    Ability ability;
    Pick pick;
};
using Moves = std::vector<Move>;

/// The real program at 1280x720, played through its widgets. It has fresh settings with motion
/// reduced, a fake clock and seeded deals. Translations are global, so use one table at a time.
class Table : public User
{
public:
    /// Given a folder, the program keeps its files there, so that another table can be its next
    /// launch.
    explicit Table(Language language = Language::English, quint64 seed = 1,
                   const QString &folder = {});
    ~Table() override;

    MainWindow &window() const override { return *m_window; }
    FakeClock &clock() { return m_clock; }
    GameController &game() { return m_services.game; }
    Preferences &preferences() { return m_services.preferences; }
    Services &services() { return m_services; }
    /// Starts all chance afresh, so that the next cards draw the same lots as others did.
    void reseed(quint64 seed) { m_random = Random(seed); }

    template <class PageOrDialog>
    bool shows() const
    {
        QWidget *shown = &front() == m_window.get() ? m_window->page() : &front();
        return qobject_cast<PageOrDialog *>(shown) != nullptr;
    }
    /// From dusk until the moderator wakes the table.
    bool isNightModerated()
    {
        return game().table().stage == Stage::Night && !game().table().holder;
    }
    /// Whether no person has a choice left to make.
    bool playsItself();
    /// What the last card was made from.
    const SeatView &card() const { return m_card; }

    /// In the setup: types each name and clicks Add.
    void addPlayers(const QStringList &names) const;
    /// From the home page into the setup, fills that in, and leaves the single rules open. The
    /// host's options stay as they are.
    void enter(const Party &party) const;
    /// From the home page to the first cover, with the party stored as the last one.
    void start(const Party &party) const;

    /// Moves the clock on until the page's lock ends, and returns how long that took.
    std::chrono::milliseconds unlock();
    /// Waits for the page's main button, and clicks it.
    void pressMainButton();
    /// The same, and clicks away the turning card of the first lap, before or after.
    void proceed();
    /// Clicks a pick on the open card, without confirming it. An alibi with no place is the truth.
    void pick(const Pick &choice) const;
    /// Enters a vote by pointing, without counting it. Voters who are not in the map skip, and
    /// ghosts who are not keep their ballots.
    void point(const QMap<Seat, Pick> &ballots);
    /// From now on, the page that gathers the table after a lap is the test's to leave.
    void stopAtGatherings() { m_passesGatherings = false; }
    /// Leaves that page, if it is up. proceed() does so by itself.
    void gather();
    /// Leaves the page that is up, making a move if it asks for one.
    void step(const Moves &moves = {});
    /// Stops at the first page of a stage, or at that of one seat's turn or call in it.
    void playUntil(Stage stage, const Moves &moves = {}, std::optional<Seat> holder = {});

private:
    std::optional<Pick> moveOf(const Moves &moves, Seat seat, Ability ability);
    /// Where nobody may skip, a seat with no move names the first bird.
    Pick cardMove(const Moves &moves);
    void enterCall(const Moves &moves);
    void makePublicMoves(const Moves &moves);

    void skipReveal() const;

    QTemporaryDir m_folder;
    FakeClock m_clock;
    Random m_random;
    Services m_services;
    RosterStore &m_rosters = m_services.rosters; ///< Which even a constant table can set.
    SeatView m_card;
    bool m_passesGatherings = true;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace fowl::test

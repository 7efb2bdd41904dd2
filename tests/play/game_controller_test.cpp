#include "play/game_controller.h"
#include "support/fake_clock.h"
#include "support/parties.h"
#include "support/suite.h"

#include <QSignalSpy>

namespace fowl::test {

/// Locks, turn times and deals.
class GameControllerTest : public QObject
{
    Q_OBJECT

    /// A controller with no window, in a game that has begun.
    struct Rig {
        explicit Rig(const Party &party) : game(clock, [this] { return ++deals; })
        {
            connect(&game, &GameController::cardShown, &game,
                    [this](const SeatView &view) { cards.push_back(view); });
            game.start(party);
        }

        /// Returns the milliseconds that it took.
        int unlock()
        {
            int waited = 0;
            for (; game.isLocked() && waited < 60'000; waited += 10)
                clock.advance(std::chrono::milliseconds(10));
            return waited;
        }

        /// Plays a lap with no picks, and returns how long each card was locked when it opened.
        QList<int> playLap()
        {
            QList<int> times;
            const Stage lap = game.table().stage;
            while (game.table().stage == lap && times.size() < maxPartySize) {
                unlock();
                game.openCard();
                times << unlock();
                for (std::size_t shown = 0; shown != cards.size(); unlock()) {
                    shown = cards.size();
                    game.confirm({});
                }
            }
            return times;
        }

        void proceed()
        {
            unlock();
            game.proceed();
        }

        std::vector<Role> deal()
        {
            playLap();
            std::vector<Role> roles(game.party().size());
            for (const SeatView &card : cards)
                roles[card.seat] = card.role;
            return roles;
        }

        FakeClock clock;
        quint64 deals = 0;
        GameController game;
        std::vector<SeatView> cards;
    };

    static QList<int> allEight(int milliseconds) { return QList<int>(8, milliseconds); }

private slots:
    void aLockedScreenIgnoresInput()
    {
        Rig rig(smallParty());
        rig.game.openCard();
        QVERIFY(rig.cards.empty());
        QCOMPARE(rig.unlock(), 700);
        rig.game.openCard();
        QCOMPARE(rig.cards.size(), 1U);

        rig.game.confirm({});
        QCOMPARE(rig.game.table().holder, 0);
        rig.unlock();
        rig.game.confirm({});
        QCOMPARE(rig.game.table().holder, 1);

        rig.playLap();
        rig.proceed();
        rig.game.proceed();
        QCOMPARE(rig.game.table().stage, Stage::Discussion);
    }

    void aCoveredCardCannotBePlayedOrProbed()
    {
        Rig rig(smallParty());
        rig.unlock();
        const PublicView before = rig.game.table();
        rig.game.confirm({1});
        rig.game.proceed();
        QCOMPARE(rig.game.table(), before);
        QCOMPARE(rig.game.objection({1}), Refusal::NotYourTurn);
    }

    void everyRoleWaitsAlikeAndLongerOnTheFirstLap()
    {
        Rig rig(partyOfEveryRole());
        QCOMPARE(rig.playLap(), allEight(8000));
        rig.proceed();
        QCOMPARE(rig.playLap(), allEight(3000)); // clues
        rig.proceed();
        QCOMPARE(rig.playLap(), allEight(3000)); // ballots
        rig.proceed();
        QCOMPARE(rig.game.table().round, 2);
        QCOMPARE(rig.playLap(), allEight(3000));
    }

    void inRoleOrderTheDealIsTheFirstLap()
    {
        Rig rig(partyOfEveryRole(NightKind::RoleOrder));
        QCOMPARE(rig.playLap(), allEight(8000));
        QCOMPARE(rig.playLap(), allEight(3000));
    }

    void withNoMinimumTimeADoubleClickIsStillStopped()
    {
        Party party = partyOfEveryRole(NightKind::RoleOrder);
        party.options.minTurnSeconds = 0;
        Rig rig(party);
        QCOMPARE(rig.playLap(), allEight(5000));
        QCOMPARE(rig.playLap(), allEight(700));
    }

    void coveringACardDoesNotShortenItsTurn()
    {
        Rig rig(smallParty());
        rig.unlock();
        rig.game.openCard();
        rig.game.coverCard();
        const int onCover = rig.unlock();
        rig.game.openCard();
        QVERIFY(onCover + rig.unlock() >= 8000);
    }

    void theTimerRunsOnlyDuringTheDiscussion()
    {
        Rig rig(smallParty());
        rig.playLap();
        QVERIFY(!rig.game.discussionTimer().isOn());
        rig.proceed();
        QCOMPARE(rig.game.discussionTimer().secondsLeft(), 180);
        rig.proceed();
        QVERIFY(!rig.game.discussionTimer().isOn());
    }

    void anAbandonedGameFallsSilent()
    {
        Rig rig(smallParty());
        const QSignalSpy unlocked(&rig.game, &GameController::unlocked);
        rig.game.abandon();
        rig.clock.advance(std::chrono::minutes(1));
        rig.game.openCard();
        QVERIFY(!rig.game.hasGame());
        QVERIFY(unlocked.isEmpty());
        QVERIFY(rig.cards.empty());
    }

    void aDealByHandIsKept()
    {
        QCOMPARE(Rig(partyOfEveryRole()).deal(), partyOfEveryRole().cards());
    }

    void aRandomDealPutsTheDuckInEverySeat()
    {
        const Party party = partyDealtAtRandom(smallParty().deck);
        Rig rig(party);
        SeatSet seats;
        for (int game = 0; game < 40; ++game) {
            const std::vector<Role> roles = rig.deal();
            QCOMPARE(Deck::of(roles), party.deck);
            seats.insert(static_cast<Seat>(std::ranges::find(roles, Role::Duck) - roles.begin()));
            rig.game.playAgain();
        }
        QCOMPARE(seats.size(), party.size());
    }
};

const bool hasGameControllerTest = addSuite<GameControllerTest>("game_controller_test");

} // namespace fowl::test

#include "game_controller_test.moc"

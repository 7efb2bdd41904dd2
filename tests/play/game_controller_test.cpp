#include "model/style.h"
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
            connect(&game, &GameController::screenShown, &game, [this](const Screen &screen) {
                if (screen.card)
                    cards.push_back(screen.card->view);
            });
            game.start(party);
        }

        /// Returns the milliseconds that it took.
        int unlock()
        {
            int waited = 0;
            for (; game.screen().isLocked() && waited < 60'000; waited += 10)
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
                game.open();
                times << unlock();
                for (; game.screen().card; unlock())
                    game.answer();
            }
            if (game.screen().kind == Screen::Kind::Gathering)
                proceed();
            return times;
        }

        void proceed()
        {
            unlock();
            game.answer();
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

    static Party withTracks(Party party)
    {
        party.rules = forNewGame(withStyle({}, Style::Party));
        return party;
    }

private slots:
    void aLockedScreenIgnoresInput()
    {
        Rig rig(smallParty());
        rig.game.open();
        QVERIFY(rig.cards.empty());
        QCOMPARE(rig.unlock(), 700);
        rig.game.open();
        QCOMPARE(rig.cards.size(), 1U);

        rig.game.answer();
        QCOMPARE(rig.game.table().holder, 0);
        rig.unlock();
        rig.game.answer();
        QCOMPARE(rig.game.table().holder, 1);

        rig.playLap();
        rig.proceed();
        rig.game.answer();
        QCOMPARE(rig.game.table().stage, Stage::Discussion);
    }

    void aCoveredCardCannotBePlayedOrProbed()
    {
        Rig rig(smallParty());
        rig.unlock();
        const PublicView before = rig.game.table();
        rig.game.answer({1});
        QCOMPARE(rig.game.table(), before);
        QVERIFY(!rig.game.screen().card);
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

    void withTracksEveryRoleWaitsAlikeOnEveryPage()
    {
        for (const std::vector<Role> &roles : {nightRoles(), dayRoles()}) {
            Rig rig(withTracks(partyDealtByHand(roles)));
            std::map<std::pair<int, Seat>, QList<int>> waits;
            while (rig.game.table().round <= 2) {
                const int waited = rig.unlock();
                if (const std::optional<Card> &card = rig.game.screen().card)
                    waits[{rig.game.table().round, card->view.seat}] << waited;
                rig.game.open();
                rig.game.answer();
            }
            QCOMPARE(waits.size(), 2 * roles.size());
            // The pick, the second pick, and the answer with the alibi.
            for (const auto &[turn, times] : waits)
                QCOMPARE(times, (QList{turn.first == 1 ? 8000 : 3000, 700, 3000}));
        }
    }

    void aLonePersonLooksAndGivesAnAlibiWithNoCoverAndNoWait()
    {
        Party party = withTracks(partyOfEveryRole());
        for (Seat seat = 0; seat < 7; ++seat)
            party.players[seat].bot = BotLevel::Casual;
        Rig rig(party);
        QList<Ability> asked;
        while (rig.game.screen().card) {
            asked << *rig.game.screen().card->view.question->ability;
            QCOMPARE(rig.unlock(), 700);
            rig.game.answer({0});
        }
        QCOMPARE(asked, (QList{Ability::Spot, Ability::Spot, Ability::Alibi}));
        QCOMPARE(rig.game.screen().kind, Screen::Kind::Table);
    }

    void aTieGivesEachAccusedTheFloorAndThenAFreshVoteBetweenThem()
    {
        Rig rig(withTracks(partyOfEveryRole()));
        rig.playLap();
        rig.proceed();
        rig.proceed();
        rig.game.enterBallots({{0, 5}, {1, 2}, {2, 5}, {3, 2}, {4, 5}, {5, 2}});
        rig.proceed();
        QCOMPARE(rig.game.table().stage, Stage::Defence);
        QCOMPARE(rig.game.screen().timer.speakers(), (QList{2, 5}));
        QCOMPARE(rig.game.screen().timer.secondsLeft(), 30);
        rig.proceed();
        QVERIFY(rig.game.screen().ballots.empty());
        rig.game.enterBallots({{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}, {5, 7}});
        QCOMPARE(rig.game.screen().ballots.size(), 5U);
        rig.proceed();
        QVERIFY(!rig.game.table().living.contains(2));
    }

    void playingAgainBringsOldRulesUpToDate()
    {
        Rig rig(partyOfEveryRole(NightKind::Signs));
        rig.game.playAgain();
        QCOMPARE(rig.game.table().rules.night, NightKind::Tracks);
        QCOMPARE(rig.game.party().rules, rig.game.table().rules);
    }

    void inRoleOrderTheDealIsTheFirstLap()
    {
        Rig rig(partyOfEveryRole(NightKind::RoleOrder));
        QCOMPARE(rig.playLap(), allEight(8000));
        QCOMPARE(rig.game.screen().kind, Screen::Kind::Cover);
        QVERIFY(!rig.game.table().holder);
    }

    void withNoMinimumTimeADoubleClickIsStillStopped()
    {
        Party party = partyOfEveryRole();
        party.options.minTurnSeconds = 0;
        Rig rig(party);
        QCOMPARE(rig.playLap(), allEight(5000));
        rig.proceed();
        QCOMPARE(rig.playLap(), allEight(700));
    }

    void coveringACardDoesNotShortenItsTurn()
    {
        Rig rig(smallParty());
        rig.unlock();
        rig.game.open();
        rig.game.cover();
        const int onCover = rig.unlock();
        rig.game.open();
        QVERIFY(onCover + rig.unlock() >= 8000);
    }

    void theTimerRunsOnlyDuringTheDiscussion()
    {
        Rig rig(smallParty());
        rig.playLap();
        QVERIFY(!rig.game.screen().timer.isOn());
        rig.proceed();
        QCOMPARE(rig.game.screen().timer.secondsLeft(), 180);
        rig.proceed();
        QVERIFY(!rig.game.screen().timer.isOn());
    }

    void theTimerRunsOutOnceAndOnlyWhileTheTableHasTheScreen()
    {
        using std::chrono::seconds;
        Rig rig(smallParty());
        const QSignalSpy ranOut(&rig.game, &GameController::timeRanOut);
        rig.playLap();
        rig.proceed();
        rig.clock.advance(seconds(10));
        rig.game.pause();
        rig.clock.advance(seconds(500));
        rig.game.offerSecondLook(1);
        rig.clock.advance(seconds(500));
        rig.game.cover();
        rig.clock.advance(seconds(169));
        QCOMPARE(rig.game.screen().timer.secondsLeft(), 1);
        QCOMPARE(ranOut.size(), 0);
        rig.clock.advance(seconds(60));
        QCOMPARE(rig.game.screen().timer.secondsLeft(), 0);
        QCOMPARE(ranOut.size(), 1);
    }

    void extendingTheTimerDoesNotMakeItRunFaster()
    {
        Rig rig(smallParty());
        rig.playLap();
        rig.proceed();
        for (int times = 0; times < 2; ++times) {
            DiscussionTimer timer = rig.game.screen().timer;
            timer.extend();
            rig.game.setTimer(timer);
        }
        rig.clock.advance(std::chrono::seconds(10));
        QCOMPARE(rig.game.screen().timer.secondsLeft(), 230);
    }

    void aLockEndsOnTheRealClockToo()
    {
        SystemClock clock;
        GameController game(clock, [] { return 1; });
        QSignalSpy updated(&game, &GameController::screenUpdated);
        game.start(smallParty());
        QVERIFY(updated.wait(30'000));
        QVERIFY(!game.screen().isLocked());
        QVERIFY(clock.now() >= std::chrono::milliseconds(690));
    }

    void anAbandonedGameFallsSilent()
    {
        Rig rig(smallParty());
        const QSignalSpy unlocked(&rig.game, &GameController::screenUpdated);
        rig.game.abandon();
        rig.clock.advance(std::chrono::minutes(1));
        rig.game.open();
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

#include "core/chores.h"
#include "support/both_nights.h"
#include "support/random_play.h"
#include "support/script.h"
#include "support/snapshot.h"
#include "support/suite.h"

namespace fowl::test {

/// The chores house rule, in both kinds of night.
class ChoresTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static Setup withChores(std::vector<Role> roles)
    {
        QFETCH_GLOBAL(NightKind, night);
        return {std::move(roles), {.night = night, .chores = true}};
    }

    static Move works(Seat seat, int points) { return {seat, Ability::Chore, {.points = points}}; }
    static ChoreBar barOf(const Game &game) { return choreBar(game.birds(), game.deeds()); }

    /// One goose works until the bar lacks so many points, and the game stops at the discussion.
    static void workUntil(Game &game, Seat goose, int lacking)
    {
        const auto rest = [&] { return barOf(game).goal - lacking - barOf(game).points; };
        while (rest() > maxChorePoints)
            playVote(game, {works(goose, maxChorePoints)});
        playNight(game, {works(goose, rest())});
    }

private slots:
    void initTestCase_data() { addBothNights(); }

    void everyNightTurnEndsWithOneChoreIfTheRuleIsOn()
    {
        QVERIFY(!HouseRules().chores);
        for (const bool isOn : {false, true}) {
            Setup setup = withChores(everyRole());
            setup.rules.chores = isOn;
            Game game(setup);
            int chores = 0;
            for (; game.round() < 2; answer(game)) {
                const Question &question = game.question();
                const bool isChore = question.ability == Ability::Chore;
                QCOMPARE(isChore, isOn && question.stage == Stage::Night && question.endsTurn);
                chores += isChore;
            }
            QCOMPARE(chores, isOn ? game.birds().size() : 0);
        }
    }

    void onlyTheGeesesPointsCount()
    {
        for (const Role role : allRoles) {
            Game game(withChores(withPartners({role, Duck, Goose, Goose, Goose, Goose})));
            playNight(game, {works(0, 7), works(1, 10), works(2, 1)});
            QCOMPARE(barOf(game).points, sideOf(role) == Side::Geese ? 8 : 1);
        }
    }

    void theWorkOfADeadGooseStays()
    {
        Game game(withChores({Duck, Bodyguard, Goose, Goose, Goose}));
        const ChoreBar empty = barOf(game);
        playNight(game, {kills(0, 1), works(1, 9)});
        QCOMPARE(barOf(game), (ChoreBar{9, empty.goal}));
    }

    void theBarOfSixGeeseAmongEightIsAsTheRulesSay()
    {
        const Game game(withChores({Duck, Duck, Detective, Goose, Goose, Goose, Goose, Goose}));
        QCOMPARE(barOf(game).goal, 126);
    }

    void pointsShowInNoOtherViewUntilTheEnd()
    {
        const Setup setup = withChores({Duck, Spy, Goose, Goose, Goose, Goose});
        for (const Seat worker : {1, 2}) {
            Game busy(setup);
            Game idle(setup);
            while (!busy.isOver()) {
                const Question question = busy.question();
                const bool isWorking =
                    question.ability == Ability::Chore && question.seat == worker;
                Pick pick;
                if (question.ability == Ability::Vote && busy.round() > 1)
                    pick.target = busy.round() - 2;
                answer(idle, pick);
                answer(busy, isWorking ? Pick{.points = 10} : pick);
                QCOMPARE(publicView(busy), publicView(idle));
                QCOMPARE(revelation(busy).has_value(), busy.isOver());
                for (const Seat seat : busy.birds().all().without(worker))
                    QCOMPARE(seatView(busy, seat), seatView(idle, seat));
            }
            QVERIFY(seatView(busy, worker) != seatView(idle, worker));
            QCOMPARE(revelation(busy)->chores->points, worker == 2 ? 30 : 0);
        }
    }

    void aFullBarWinsAtTheNextVote()
    {
        for (const int lacking : {1, 0}) {
            Game game(withChores({Duck, Goose, Goose, Goose}));
            workUntil(game, 1, lacking);
            QVERIFY(!game.isOver());
            playVote(game);
            QCOMPARE(game.isOver(), lacking == 0);
            if (game.isOver())
                QCOMPARE(game.log().back(), Event(GameEnded{geese, true}));
        }
    }

    void everyOtherWinComesFirst()
    {
        const auto endingAfter = [](std::vector<Role> roles, Seat exile) {
            Game game(withChores(std::move(roles)));
            workUntil(game, 1, 0);
            allVoteFor(game, exile);
            return logged<GameEnded>(game).at(0);
        };
        QCOMPARE(endingAfter({Duck, Goose, Dodo}, 2), GameEnded{Team{Dodo}});
        QCOMPARE(endingAfter({Falcon, Goose, Goose}, 2), GameEnded{Team{Falcon}});
        QCOMPARE(endingAfter({Duck, Goose, Goose}, 2), GameEnded{ducks});
        QCOMPARE(endingAfter({Duck, Goose, Goose}, 0), GameEnded{geese});

        for (const Role loner : {Vulture, Pigeon}) {
            // The bodyguard works before anyone strikes, in either kind of night.
            Game game(withChores({Duck, Bodyguard, loner}));
            workUntil(game, 1, 1);
            playVote(game);
            playVote(game,
                     {works(1, 1), kills(0, 1), loner == Pigeon ? infects(2, 0) : eats(2, 1)});
            QVERIFY(barOf(game).isFull());
            QCOMPARE(game.winner(), Team{loner});
        }
    }

    void aFullBarComesBeforeADrawAndAnEmptyOneIsNotFull()
    {
        for (const Role worker : {Goose, Pigeon}) {
            Game game(withChores({Duck, worker, Dodo}));
            workUntil(game, 1, 0);
            for (const Seat seat : game.birds().all())
                play(game, Leave{seat});
            playVote(game);
            QCOMPARE(logged<GameEnded>(game).at(0),
                     worker == Goose ? (GameEnded{geese, true}) : GameEnded{});
        }
    }

    void badPointsAreRefused()
    {
        Game game(withChores({Duck, Goose, Goose, Goose}));
        const auto refusalOf = [&](const Action &action) {
            const Snapshot before(game);
            const auto refusal = game.apply(action).refusal;
            return Snapshot(game) == before ? refusal : std::nullopt;
        };
        playUntil(game, 0, Ability::Kill);
        QCOMPARE(refusalOf(Choose{0, {.points = 1}}), Refusal::ImpossiblePoints);
        playUntil(game, 1, Ability::Chore);
        for (const int points : {-1, maxChorePoints + 1})
            QCOMPARE(refusalOf(Choose{1, {.points = points}}), Refusal::ImpossiblePoints);
        QCOMPARE(refusalOf(Choose{1, {.target = 2, .points = 5}}), Refusal::NoTarget);
        QCOMPARE(refusalOf(Choose{2, {.points = 5}}), Refusal::NotYourTurn);
        QCOMPARE(refusalOf(Proceed{}), Refusal::ChoiceExpected);
        playNight(game);
        QCOMPARE(refusalOf(Say{1, {Remark::Propose, {.points = 11}}}), Refusal::ImpossiblePoints);
        playUntil(game, 1, Ability::Vote);
        QCOMPARE(refusalOf(Choose{1, {.points = 1}}), Refusal::ImpossiblePoints);
    }
};

const bool hasChoresTest = addSuite<ChoresTest>("chores_test");

} // namespace fowl::test

#include "chores_test.moc"

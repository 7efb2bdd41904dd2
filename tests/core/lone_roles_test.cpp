#include "core/visibility.h"
#include "support/both_nights.h"
#include "support/suite.h"
#include "twelve_seats.h"

namespace fowl::test {

/// The vulture and the pigeon, which win alone, in both kinds of night.
class LoneRolesTest : public QObject, TwelveSeats
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addBothNights(); }

    void anEatenBodyCanBeExaminedOnlyInThatRound()
    {
        for (const Seat vulture : {0, 1}) {
            const Seat mortician = 1 - vulture;
            Game game(vulture == 0 ? among({Vulture, Mortician, Canadian})
                                   : among({Mortician, Vulture, Canadian}));
            playRound(game, {kills(duck, 2), eats(vulture, 2), examines(mortician, 2)});
            QCOMPARE(resultOf(game, examines(mortician, 2)).learned, Canadian);

            playUntil(game, mortician, Ability::Examine);
            QCOMPARE(game.objection({2}), Refusal::NoCorpse);
            playRound(game, {});
            // The body stays eaten when the vulture is dead.
            playUntil(game, mortician, Ability::Examine, {kills(duck, vulture)});
            QCOMPARE(game.objection({2}), Refusal::BodyIsGone);
            QCOMPARE(game.question().targets, SeatSet{vulture});
        }
    }

    void theVultureEatsOnlyTheDeadAndEachOnce()
    {
        Game game(among({Vulture}));
        playUntil(game, 0, Ability::Eat);
        QCOMPARE(game.question().obstacle, Refusal::NoCorpse);
        allVoteFor(game, goose);
        playRound(game, {kills(duck, otherGoose), eats(0, goose)});
        playUntil(game, 0, Ability::Eat);
        QCOMPARE(game.objection({goose}), Refusal::BodyIsGone);
        QCOMPARE(game.objection({duck}), Refusal::TargetIsAlive);
        QCOMPARE(game.question().targets, SeatSet{otherGoose});
    }

    void theVultureNeedsAMealForEveryThreePlayers()
    {
        for (const auto &[players, meals] : {std::pair(3, 1), {4, 2}, {6, 2}, {7, 3}, {20, 7}}) {
            std::vector<Role> roles{Vulture, Duck};
            roles.resize(players, Goose);
            QCOMPARE(seatView(Game(exactly(roles)), 0).stillNeeded, meals);
        }
    }

    void aFullVultureWinsOnlyIfItSurvivesTheVote()
    {
        for (const Seat exile : {0, 1, 2}) {
            Game game(exactly({Vulture, Duck, Dodo, Goose, Goose, Goose}));
            playRound(game, {kills(1, 5), eats(0, 5)});
            playNight(game, {kills(1, 4), eats(0, 4)});
            allVoteFor(game, exile);
            // With the duck exiled the geese would win, and with the dodo exiled it does.
            const std::array<std::optional<Team>, 3> winners{{{}, Team{Vulture}, Team{Dodo}}};
            QCOMPARE(game.winner(), winners[exile]);
        }
    }

    void infectionsLastAndOnlyTheLivingCount()
    {
        Game game(exactly({Pigeon, Duck, Goose, Goose, Goose}));
        playRound(game, {infects(0, 1)});
        playRound(game, {infects(0, 1)});
        QCOMPARE(seatView(game, 0).stillNeeded, 3);
        QCOMPARE(seatView(game, 1).stillNeeded, std::nullopt);
        playRound(game, {infects(0, 2), kills(1, 4)});
        QVERIFY(!game.isOver());
        allVoteFor(game, 3);
        QCOMPARE(game.winner(), Team{Pigeon});
    }

    void aDeadPigeonWinsNothing()
    {
        Game game(exactly({Pigeon, Duck, Goose, Goose}));
        playRound(game, {infects(0, 1)});
        playRound(game, {infects(0, 2)});
        playNight(game, {infects(0, 3)});
        allVoteFor(game, 0);
        QVERIFY(!game.isOver());
    }

    void theLoneWinsComeBeforeTheKillersAndTheGeese()
    {
        for (const Role killer : {Falcon, Duck}) {
            Game fed(exactly({Vulture, killer, Goose}));
            playRound(fed, {kills(1, 2), eats(0, 2)});
            QCOMPARE(fed.winner(), Team{Vulture});

            Game hungry(exactly({Vulture, killer, Goose}));
            playRound(hungry, {kills(1, 2)});
            QCOMPARE(hungry.winner(), teamOf(killer));

            Game infected(exactly({Pigeon, killer, Goose}));
            playRound(infected, {kills(1, 2), infects(0, 1)});
            QCOMPARE(infected.winner(), Team{Pigeon});
        }
        for (const Seat patient : {1, 2}) {
            Game game(exactly({Pigeon, Duck, Goose}));
            playNight(game, {infects(0, patient)});
            allVoteFor(game, 1);
            QCOMPARE(game.winner(), patient == 2 ? Team{Pigeon} : geese);
        }
    }

    void theDodoAndTheVultureComeBeforeThePigeon()
    {
        Game dodo(exactly({Pigeon, Duck, Dodo}));
        playNight(dodo, {infects(0, 1)});
        allVoteFor(dodo, 2);
        QCOMPARE(dodo.winner(), Team{Dodo});

        Game vulture(exactly({Pigeon, Vulture, Vigilante, Duck}));
        playRound(vulture, {kills(3, 2), infects(0, 1), eats(1, 2)});
        play(vulture, Leave{3});
        playRound(vulture, {eats(1, 3)});
        QCOMPARE(seatView(vulture, 0).stillNeeded, 0);
        QCOMPARE(vulture.winner(), Team{Vulture});
    }
};

const bool hasLoneRolesTest = addSuite<LoneRolesTest>("lone_roles_test");

} // namespace fowl::test

#include "lone_roles_test.moc"

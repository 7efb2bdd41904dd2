#include "core/visibility.h"
#include "support/both_nights.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "twelve_seats.h"

namespace fowl::test {

/// The optional geese and ducks, each against those that it bears on, in both kinds of night.
class MoreRolesTest : public QObject, TwelveSeats
{
    Q_OBJECT

    /// Every way to attack, with the attacker in seat 0.
    static void addAttackers()
    {
        QTest::addColumn<Role>("attacker");
        QTest::addColumn<Ability>("ability");
        for (const Role role : {Falcon, Assassin, Duck, Spy, Professional, Sheriff, Vigilante})
            QTest::newRow(factsOf(role).key.data()) << role << Ability::Kill;
        QTest::newRow("assassination") << Assassin << Ability::Assassinate;
    }

    static Move attackOn(const Game &game, Seat target)
    {
        QFETCH(Ability, ability);
        return {0, ability, {target, game.birds()[target].role()}};
    }

private slots:
    void initTestCase_data() { addBothNights(); }

    void aModeratorCallsTheRolesInTheOrderOfTheRules()
    {
        Game game({everyRole(), {.night = NightKind::RoleOrder}});
        std::vector<Role> called;
        for (; game.question().stage != Stage::Dawn; answer(game)) {
            if (game.question().ability && game.question().beginsTurn)
                called.push_back(game.birds()[*game.question().seat].role());
        }
        QCOMPARE(called, (std::vector{Doctor, Bodyguard, Falcon, Assassin, Recruiter, Duck, Spy,
                                      Professional, Silencer, Framer, Sheriff, Vigilante, Pigeon,
                                      Parrot, Detective, Tracker, Mortician, Vulture}));
    }

    void aGuardDiesInPlaceOfItsWard_data() { addAttackers(); }
    void aGuardDiesInPlaceOfItsWard()
    {
        QFETCH(Role, attacker);
        Game game(among({attacker, Bodyguard, Dodo}));
        const Move attack = attackOn(game, 2);
        playNight(game, {guards(1, 2), attack});
        const bool isSheriff = attacker == Sheriff;
        QCOMPARE(game.birds().dead(), isSheriff ? (SeatSet{0, 1}) : SeatSet{1});
        QCOMPARE(resultOf(game, attack).effect,
                 isSheriff ? Effect::Backfired : Effect::Intercepted);
    }

    void theCanadianNamesItsKiller_data() { addAttackers(); }
    void theCanadianNamesItsKiller()
    {
        QFETCH(Role, attacker);
        Game game(among({attacker, Canadian}));
        playNight(game, {attackOn(game, 1)});
        std::vector<Died> expected{{.seat = 1, .killer = 0}};
        if (attacker == Sheriff)
            expected.insert(expected.begin(), {.seat = 0});
        QCOMPARE(logged<Died>(game), expected);
    }

    void aGuardedCanadianNamesNobody_data() { addAttackers(); }
    void aGuardedCanadianNamesNobody()
    {
        QFETCH(Role, attacker);
        Game game(among({attacker, Canadian, Bodyguard}));
        playNight(game, {guards(2, 1), attackOn(game, 1)});
        QVERIFY(game.birds().isAlive(1));
        QCOMPARE(logged<Died>(game).back(), Died{.seat = 2});
    }

    void theDetectiveCatchesAllButTheProfessional_data() { addAttackers(); }
    void theDetectiveCatchesAllButTheProfessional()
    {
        QFETCH(Role, attacker);
        for (const bool isGuarded : {false, true}) {
            if (isGuarded && attacker == Sheriff)
                continue; // It dies with the guard.
            Game game(among({attacker, Detective, Dodo, Bodyguard}));
            const Move clue = investigates(1, 0);
            playRound(game, {guards(3, isGuarded ? 2 : goose), attackOn(game, 2), clue});
            QCOMPARE(resultOf(game, clue).effect,
                     attacker == Professional ? Effect::FoundHarmless : Effect::FoundKiller);
            playNight(game, {clue});
            QCOMPARE(resultOf(game, clue).effect, Effect::FoundHarmless);
        }
    }

    void guardingInfectingAndEatingLookHarmless()
    {
        Game game(among({Bodyguard, Pigeon, Vulture, Detective, Detective, Detective}));
        playNight(game, {guards(0, 1), infects(1, 0), kills(duck, goose), eats(2, goose),
                         investigates(3, 0), investigates(4, 1), investigates(5, 2)});
        for (const Seat detective : {3, 4, 5})
            QCOMPARE(resultOf(game, investigates(detective, 0)).effect, Effect::FoundHarmless);
    }

    void theSheriffDiesOnlyWithAGoose()
    {
        for (const Role victim : allRoles) {
            Game game(among({Sheriff, victim}));
            playNight(game, {kills(0, 1)});
            const SeatSet bereaved = victim == Lover ? SeatSet{2} : SeatSet{};
            QCOMPARE(game.birds().dead() - bereaved,
                     sideOf(victim) == Side::Geese ? (SeatSet{0, 1}) : SeatSet{1});
            QVERIFY(std::ranges::none_of(logged<Died>(game), &Died::byOwnHand));
        }
    }

    void theSheriffKillsEveryNightAndTheVigilanteOnce()
    {
        Game game(among({Sheriff, Vigilante, Duck, Duck}));
        playRound(game, {kills(0, 2)});
        QCOMPARE(seatView(game, 1).attemptsLeft, 1);
        playRound(game, {kills(0, 3), kills(1, goose)});
        QCOMPARE(game.birds().dead(), (SeatSet{2, 3, goose}));
        playUntil(game, 1, Ability::Kill);
        QCOMPARE(game.objection({duck}), Refusal::NoAttemptsLeft);
    }

    void aVoidShotIsNotSpent()
    {
        Setup setup = among({Sheriff, Vigilante});
        setup.rules.night = NightKind::SealedOrders;
        Game game(setup);
        playRound(game, {kills(duck, goose), kills(0, goose), kills(1, goose)});
        QCOMPARE(game.birds().dead(), SeatSet{goose});
        QCOMPARE(seatView(game, 1).attemptsLeft, 1);
    }

    void onlyDucksShareTheKillLimit()
    {
        Game game(among({Sheriff, Vigilante, Spy, Professional, Dodo}));
        playUntil(game, 3, Ability::Kill,
                  game.plan().isSealed() ? std::vector{kills(0, 4), kills(1, 5), kills(2, goose)}
                                         : std::vector{kills(2, goose)});
        if (game.plan().isSealed()) {
            playNight(game, {kills(3, otherGoose)});
        } else {
            QCOMPARE(game.question().obstacle, Refusal::KillLimitReached);
            playNight(game, {kills(0, 4), kills(1, 5)});
        }
        QCOMPARE(game.birds().dead(), (SeatSet{4, 5, goose}));
    }

    void aGuardedKillStillUsesTheLimit()
    {
        Game game(among({Bodyguard, Duck}));
        playUntil(game, duck, Ability::Kill, {guards(0, goose), kills(1, goose)});
        game.apply(Choose{duck, {otherGoose}}); // Void if sealed, and refused if not.
        playNight(game);
        QCOMPARE(game.birds().dead(), SeatSet{0});
    }

    void theNewDucksAreOfTheFlock()
    {
        for (const Seat exile : {0, 1}) {
            Game game(among({Spy, Professional}));
            QCOMPARE(seatView(game, duck).flock,
                     (std::vector<Flockmate>{{0, Spy}, {1, Professional}}));
            QVERIFY(allVoteFor(game, exile).wasDuck);
        }
    }

    void aGuardTakesOneAttackForOneNight()
    {
        Game twice(among({Bodyguard, Falcon}));
        playNight(twice, {guards(0, goose), kills(1, goose), kills(duck, goose)});
        QCOMPARE(twice.birds().dead(), (SeatSet{0, goose}));

        Game later(among({Bodyguard}));
        playRound(later, {guards(0, goose)});
        playNight(later, {kills(duck, goose)});
        QCOMPARE(later.birds().dead(), SeatSet{goose});
    }

    void aGuardThatIsKilledFirstProtectsNobody()
    {
        Game game(among({Bodyguard, Falcon}));
        playNight(game, {guards(0, goose), kills(1, 0), kills(duck, goose)});
        QCOMPARE(game.birds().dead(), (SeatSet{0, goose}));
    }

    void ofTwoGuardsTheLowerSeatDiesFirst()
    {
        Game game(among({Bodyguard, Bodyguard}));
        playNight(game, {guards(0, goose), guards(1, goose), kills(duck, goose)});
        QCOMPARE(game.birds().dead(), SeatSet{0});
    }

    void guardsDoNotChain()
    {
        Game chain(among({Bodyguard, Bodyguard}));
        playNight(chain, {guards(0, 1), guards(1, goose), kills(duck, goose)});
        QCOMPARE(chain.birds().dead(), SeatSet{1});

        Game ring(among({Bodyguard, Bodyguard}));
        playNight(ring, {guards(0, 1), guards(1, 0), kills(duck, 0)});
        QCOMPARE(ring.birds().dead(), SeatSet{1});
    }

    void aGuardStopsNothingButAttacks()
    {
        Game game(among({Bodyguard, Bodyguard, Bodyguard, Assassin, Sheriff, Pigeon}));
        playNight(game, {guards(0, 3), guards(1, 4), guards(2, goose), assassinates(3, goose, Dodo),
                         kills(4, otherGoose), infects(5, goose)});
        QCOMPARE(game.birds().dead(), (SeatSet{3, 4, otherGoose}));
        QCOMPARE(seatView(game, 5).stillNeeded, 7);
        playVote(game);
        playUntil(game, 0, Ability::Guard);
        QCOMPARE(game.objection({0}), Refusal::TargetIsSelf);
    }

    void anAssassinMustNameTheExactRole()
    {
        for (const Role role : std::span(allRoles).subspan(classicRoles.size())) {
            Game game(among({Assassin, role}));
            playNight(game, {assassinates(0, 1, sideOf(role) == Side::Ducks ? Duck : Goose)});
            QCOMPARE(logged<Died>(game), (std::vector<Died>{{.seat = 0, .byOwnHand = true}}));
        }
    }

    void anExiledCanadianNamesNobody()
    {
        Game game(among({Canadian}));
        QCOMPARE(allVoteFor(game, 0).exiled, 0);
        QVERIFY(logged<Died>(game).empty());
    }

    void theSpyLearnsFromALoneBallot()
    {
        Game game(among({Spy, Detective, Falcon}));
        const auto learned = [&](Seat seat) { return resultOf(game, votes(seat, 1)).learned; };
        playRound(game, {votes(0, 1), votes(goose, 1)});
        QCOMPARE(learned(0), std::nullopt);
        playRound(game, {votes(duck, 1)});
        QCOMPARE(learned(duck), std::nullopt);
        QCOMPARE(learned(0), std::nullopt);

        playUntil(game, 1, Ability::Vote, {votes(0, 1)});
        QCOMPARE(learned(0), std::nullopt);
        playRound(game, {votes(2, 1)}); // The falcon's ballot does not count.
        QCOMPARE(seatView(game, 0).deeds.back().result.learned, Detective);
        for (const Deed &order : seatView(game, duck).flockOrders)
            QCOMPARE(order.result.learned, std::nullopt);
    }

    void twoSpiesOnOneBirdLearnNothingAndNorDoesOneOnALeaver()
    {
        Game game(among({Spy, Spy, Spy}));
        playUntil(game, 3, Ability::Vote, {votes(0, goose), votes(1, goose), votes(2, otherGoose)});
        play(game, Leave{otherGoose});
        playVote(game);
        for (const Seat spy : {0, 1, 2})
            QCOMPARE(resultOf(game, votes(spy, goose)).learned, std::nullopt);
    }
};

const bool hasMoreRolesTest = addSuite<MoreRolesTest>("more_roles_test");

} // namespace fowl::test

#include "more_roles_test.moc"

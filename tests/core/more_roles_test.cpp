#include "core/visibility.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

/// The eight optional roles, each against those that it bears on, in both kinds of night.
class MoreRolesTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr Seat goose = 9;
    static constexpr Seat otherGoose = 10;
    static constexpr Seat duck = 11;

    static Setup exactly(std::vector<Role> roles)
    {
        QFETCH_GLOBAL(NightKind, night);
        return {std::move(roles), {.night = night}};
    }

    /// Twelve seats: these roles, then geese, and a duck in the last.
    static Setup among(std::vector<Role> roles)
    {
        roles.resize(duck, Goose);
        roles.push_back(Duck);
        return exactly(std::move(roles));
    }

    static Result resultOf(const Game &game, const Move &move)
    {
        return lastResult(game, move.seat, move.ability).value();
    }

    static void playRound(Game &game, const std::vector<Move> &moves) { playVote(game, moves); }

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
    void initTestCase_data()
    {
        QTest::addColumn<NightKind>("night");
        QTest::newRow("sealed") << NightKind::SealedOrders;
        QTest::newRow("role order") << NightKind::RoleOrder;
    }

    void aModeratorCallsTheRolesInTheOrderOfTheRules()
    {
        Game game({{allRoles.begin(), allRoles.end()}, {.night = NightKind::RoleOrder}});
        std::vector<Role> called;
        for (; game.question().stage != Stage::Dawn; answer(game)) {
            if (game.question().ability && game.question().beginsTurn)
                called.push_back(game.birds()[*game.question().seat].role());
        }
        QCOMPARE(called, (std::vector{Bodyguard, Falcon, Assassin, Duck, Spy, Professional, Sheriff,
                                      Vigilante, Pigeon, Detective, Mortician, Vulture}));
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
            QCOMPARE(game.birds().dead(),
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

const bool hasMoreRolesTest = addSuite<MoreRolesTest>("more_roles_test");

} // namespace fowl::test

#include "more_roles_test.moc"

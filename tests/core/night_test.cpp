#include "support/script.h"
#include "support/snapshot.h"
#include "support/suite.h"
#include "ten_seats.h"

#include <QTest>

namespace fowl::test {

namespace {

using namespace ten_seats;

/// For a rule that holds in both kinds of night.
constexpr std::array bothNights{NightKind::SealedOrders, NightKind::RoleOrder};

/// The named refusal, provided that the action changed nothing.
std::optional<Refusal> refusalOf(Game &game, const Action &action)
{
    const Snapshot before(game);
    const Outcome outcome = game.apply(action);
    return outcome.events.empty() && Snapshot(game) == before ? outcome.refusal : std::nullopt;
}

} // namespace

/// What each role does at night, and what is refused.
class NightTest : public QObject
{
    Q_OBJECT

private slots:
    void rolesKeepTheirCodesKeysAndSides()
    {
        using enum Side;
        const std::array keys{"falcon",   "assassin", "duck",         "detective", "mortician",
                              "goose",    "dodo",     "sheriff",      "vigilante", "bodyguard",
                              "canadian", "spy",      "professional", "vulture",   "pigeon",
                              "doctor",   "tracker",  "politician",   "avenger",   "mimic",
                              "lover",    "silencer", "framer",       "recruiter", "parrot",
                              "cuckoo"};
        const std::array sides{Itself, Ducks, Ducks, Geese, Geese,  Geese,  Itself, Geese, Geese,
                               Geese,  Geese, Ducks, Ducks, Itself, Itself, Geese,  Geese, Geese,
                               Geese,  Geese, Geese, Ducks, Ducks,  Ducks,  Itself, Itself};
        QCOMPARE(keys.size(), roleCount);
        for (int code = 0; code < std::ssize(keys); ++code) {
            QVERIFY(roleWithCode(code));
            QCOMPARE(roleWithKey(keys[code]), roleWithCode(code));
            QCOMPARE(sideOf(*roleWithCode(code)), sides[code]);
        }
        QVERIFY(!roleWithCode(-1));
        QVERIFY(!roleWithCode(static_cast<int>(roleCount)));
        QVERIFY(!roleWithKey("swan"));
    }

    void roleOrderDealsBySeatThenActsByRole()
    {
        Game game(pond(NightKind::RoleOrder));
        for (const Seat seat : game.birds().all()) {
            QCOMPARE(game.question().stage, Stage::Deal);
            QCOMPARE(game.question().seat, seat);
            play(game, Proceed{});
        }

        using Turns = std::vector<std::pair<Seat, std::optional<Ability>>>;
        Turns asked;
        for (; game.question().stage == Stage::Night; answer(game)) {
            QVERIFY(publicView(game).waiting.empty());
            asked.emplace_back(*game.question().seat, game.question().ability);
        }
        const Turns expected{{falcon, Ability::Kill},       {assassin, Ability::Assassinate},
                             {assassin, Ability::Kill},     {duck, Ability::Kill},
                             {otherDuck, Ability::Kill},    {detective, Ability::Investigate},
                             {mortician, Ability::Examine}, {goose, std::nullopt},
                             {otherGoose, std::nullopt},    {thirdGoose, std::nullopt},
                             {dodo, std::nullopt}};
        QCOMPARE(asked, expected);
        answer(game);
        QCOMPARE(game.question().stage, Stage::Discussion);
    }

    void roleOrderAnnouncesADeathAtOnce()
    {
        Game game(pond(NightKind::RoleOrder));
        playUntil(game, falcon, Ability::Kill);
        const Outcome outcome = game.apply(Choose{falcon, {goose}});
        QCOMPARE(outcome.events.size(), 1U);
        QCOMPARE(outcome.events[0], Event(Died{goose}));
        QCOMPARE(game.question().stage, Stage::News);
    }

    void aDeadBirdTakesNoLaterTurn()
    {
        for (const Seat victim : {assassin, duck, detective, mortician, goose, dodo}) {
            Game game(pond(NightKind::RoleOrder));
            playUntil(game, Stage::News, {kills(falcon, victim)});
            for (; game.round() < 3; answer(game))
                QVERIFY(game.question().seat != victim);
        }
    }

    void everyAbilityIsOptional()
    {
        for (const NightKind night : bothNights) {
            Game game(pond(night));
            playNight(game);
            QCOMPARE(game.log(), (std::vector<Event>{RoundBegan{1}, NobodyDied{}}));
            QCOMPARE(game.birds()[assassin].attemptsLeft(), 2);
        }
    }

    void aKillerMayKillAnyOtherBird()
    {
        for (const NightKind night : bothNights) {
            for (const Seat killer : {falcon, assassin, duck}) {
                for (const Seat victim : Game(pond(night)).birds().all().without(killer)) {
                    Game game(pond(night));
                    playNight(game, {kills(killer, victim)});
                    QCOMPARE(game.birds().dead(), SeatSet{victim});
                    QCOMPARE(game.log(), (std::vector<Event>{RoundBegan{1}, Died{victim}}));
                }
            }
        }
    }

    void theFlockSharesTheKillLimit()
    {
        QCOMPARE(HouseRules{}.killLimit, 1);
        const std::array moves{kills(assassin, goose), kills(duck, otherGoose),
                               kills(otherDuck, thirdGoose)};
        for (const int limit : {1, 2, 3, 1000}) {
            Game game(pond(NightKind::RoleOrder, limit));
            for (const Move &move : moves) {
                playUntil(game, move.seat, move.ability);
                game.apply(Choose{move.seat, move.pick});
            }
            QCOMPARE(game.birds().dead().size(), std::min(limit, 3));
        }
    }

    void theKillLimitIsPerNightAndForDuckKillsOnly()
    {
        for (const NightKind night : bothNights) {
            Game game(pond(night));
            playNight(game, {kills(falcon, goose), assassinates(assassin, dodo, Role::Dodo),
                             kills(assassin, otherDuck)});
            QCOMPARE(game.birds().dead(), (SeatSet{goose, dodo, otherDuck}));
            playVote(game);
            playNight(game, {kills(duck, falcon)});
            QVERIFY(!game.birds().isAlive(falcon));
        }
    }

    void anAssassinationNeedsTheExactRole()
    {
        for (const NightKind night : bothNights) {
            for (const Seat target : {goose, mortician, duck, detective, falcon, dodo}) {
                for (const Role guess : allRoles) {
                    Game game(pond(night));
                    playNight(game, {assassinates(assassin, target, guess)});
                    const bool exact = guess == game.setup().roles[target];
                    const Died death = exact ? Died{target} : Died{assassin, true};
                    QCOMPARE(logged<Died>(game), std::vector{death});
                    QCOMPARE(game.birds().dead(), SeatSet{death.seat});
                }
            }
        }
    }

    void aFailedAssassinationEndsTheTurn()
    {
        Game game(pond(NightKind::RoleOrder));
        playUntil(game, Stage::News, {assassinates(assassin, goose, Role::Dodo)});
        answer(game);
        QCOMPARE(game.question().seat, duck);
    }

    void eachAssassinHasTwoAttemptsAndThenStillKills()
    {
        for (const NightKind night : bothNights) {
            Setup setup = pond(night);
            setup.roles[otherDuck] = Role::Assassin;
            Game game(setup);
            for (const Seat victim : {goose, otherGoose}) {
                playNight(game, {assassinates(assassin, victim, Role::Goose)});
                playVote(game);
            }
            QCOMPARE(game.birds()[assassin].attemptsLeft(), 0);
            QCOMPARE(game.birds()[otherDuck].attemptsLeft(), 2);
            playNight(game, {kills(assassin, dodo)});
            QCOMPARE(game.birds().dead(), (SeatSet{goose, otherGoose, dodo}));
        }
    }

    void theDetectiveSeesAnyKillingOfTonightOnly()
    {
        for (const NightKind night : bothNights) {
            for (const Move &killing :
                 {kills(falcon, goose), kills(duck, goose), kills(assassin, goose),
                  assassinates(assassin, goose, Role::Goose)}) {
                Game game(pond(night));
                playNight(game, {killing, investigates(detective, killing.seat)});
                QCOMPARE(lastResult(game, detective, Ability::Investigate),
                         Result{Effect::FoundKiller});
                playVote(game);
                playNight(game, {investigates(detective, killing.seat)});
                QCOMPARE(lastResult(game, detective, Ability::Investigate),
                         Result{Effect::FoundHarmless});
            }
        }
    }

    void theDetectiveDoesNotBlameTheKillersFlock()
    {
        for (const NightKind night : bothNights) {
            for (const Seat suspect : {otherDuck, assassin, falcon, dodo}) {
                Game game(pond(night));
                playNight(game, {kills(duck, goose), investigates(detective, suspect)});
                QCOMPARE(lastResult(game, detective, Ability::Investigate),
                         Result{Effect::FoundHarmless});
            }
        }
    }

    void theMorticianExaminesAnyDeadBird()
    {
        for (const NightKind night : bothNights) {
            // Killed, dead by its own hand, exiled and gone: all before a quiet night.
            for (const Seat corpse : {detective, assassin, otherDuck, dodo}) {
                Game game(pond(night));
                playNight(game, {kills(falcon, detective), assassinates(assassin, duck, Role::Dodo),
                                 examines(mortician, detective)});
                QCOMPARE(lastResult(game, mortician, Ability::Examine)->learned, Role::Detective);
                play(game, Leave{dodo});
                allVoteFor(game, otherDuck);
                playNight(game, {examines(mortician, corpse)});
                QCOMPARE(lastResult(game, mortician, Ability::Examine)->learned,
                         game.setup().roles[corpse]);
            }
        }
    }

    void aBirdThatLeavesIsKilledByNobody()
    {
        for (const NightKind night : bothNights) {
            Game game(pond(night));
            playUntil(game, duck, Ability::Kill);
            play(game, Leave{goose});
            QCOMPARE(game.question().seat, duck);
            QVERIFY(!game.question().targets.contains(goose));
            play(game, Leave{duck});
            QVERIFY(game.question().seat != duck);
            QVERIFY(game.question().beginsTurn);
            playNight(game);
            QCOMPARE(game.log(), (std::vector<Event>{RoundBegan{1}, PlayerLeft{goose},
                                                     PlayerLeft{duck}, NobodyDied{}}));
        }
    }

    void refusesAnActionThatDoesNotFitTheMoment()
    {
        for (const NightKind night : bothNights) {
            Game game(pond(night));
            playUntil(game, duck, Ability::Kill);
            QCOMPARE(refusalOf(game, Choose{otherDuck, {goose}}), Refusal::NotYourTurn);
            QCOMPARE(refusalOf(game, OpenCard{otherDuck}), Refusal::NotYourTurn);
            QCOMPARE(refusalOf(game, Proceed{}), Refusal::ChoiceExpected);
            playNight(game, {kills(duck, goose)});
            QCOMPARE(refusalOf(game, Choose{duck}), Refusal::NoChoiceExpected);
            QCOMPARE(refusalOf(game, OpenCard{duck}), Refusal::NotYourTurn);
            QCOMPARE(refusalOf(game, Leave{goose}), Refusal::TargetIsDead);
            QCOMPARE(refusalOf(game, LookAgain{goose}), Refusal::TargetIsDead);
            playUntil(game, duck, Ability::Vote);
            QCOMPARE(refusalOf(game, Choose{duck, {goose}}), Refusal::TargetIsDead);
            playVote(game);
            allVoteFor(game, dodo);
            for (const Action &action : std::vector<Action>{Choose{duck}, Proceed{}, OpenCard{duck},
                                                            LookAgain{duck}, Leave{duck}})
                QCOMPARE(refusalOf(game, action), Refusal::GameIsOver);
        }
    }

    void refusesSeatsAndRolesThatDoNotExist()
    {
        for (const NightKind night : bothNights) {
            Game game(pond(night));
            playUntil(game, assassin, Ability::Assassinate);
            for (const Seat nowhere : {-1, game.birds().size(), 64, maxSeats, 1000}) {
                QCOMPARE(refusalOf(game, Choose{assassin, {nowhere, Role::Goose}}),
                         Refusal::NoSuchSeat);
                QCOMPARE(refusalOf(game, Leave{nowhere}), Refusal::NoSuchSeat);
                QCOMPARE(refusalOf(game, LookAgain{nowhere}), Refusal::NoSuchSeat);
            }
            QCOMPARE(refusalOf(game, Choose{assassin, {goose, static_cast<Role>(roleCount)}}),
                     Refusal::NoSuchRole);
        }
    }

    void roleOrderRefusesAForbiddenPick()
    {
        Game game(pond(NightKind::RoleOrder));
        playUntil(game, mortician, Ability::Examine);
        QCOMPARE(refusalOf(game, Choose{mortician, {goose}}), Refusal::NoCorpse);
        playVote(game);

        playUntil(game, falcon, Ability::Kill);
        QCOMPARE(refusalOf(game, Choose{falcon, {falcon}}), Refusal::TargetIsSelf);
        playUntil(game, assassin, Ability::Assassinate);
        QCOMPARE(refusalOf(game, Choose{assassin, {goose}}), Refusal::RoleMissing);
        playUntil(game, duck, Ability::Kill, {assassinates(assassin, goose, Role::Goose)});
        QCOMPARE(refusalOf(game, Choose{duck, {goose}}), Refusal::TargetIsDead);
        playUntil(game, otherDuck, Ability::Kill, {kills(duck, dodo)});
        QCOMPARE(refusalOf(game, Choose{otherDuck, {falcon}}), Refusal::KillLimitReached);
        playUntil(game, detective, Ability::Investigate);
        QCOMPARE(refusalOf(game, Choose{detective, {detective}}), Refusal::TargetIsSelf);
        QCOMPARE(refusalOf(game, Choose{detective, {goose}}), Refusal::TargetIsDead);
        playUntil(game, mortician, Ability::Examine);
        QCOMPARE(refusalOf(game, Choose{mortician, {duck}}), Refusal::TargetIsAlive);
        playVote(game);

        playVote(game, {assassinates(assassin, otherGoose, Role::Goose)});
        playUntil(game, assassin, Ability::Assassinate);
        QCOMPARE(refusalOf(game, Choose{assassin, {falcon, Role::Falcon}}),
                 Refusal::NoAttemptsLeft);
    }

    void aBirdLeftAloneHasNoTarget()
    {
        Game game(pond(NightKind::RoleOrder));
        playUntil(game, falcon, Ability::Kill);
        for (const Seat seat : game.birds().all().without(falcon))
            play(game, Leave{seat});
        QCOMPARE(refusalOf(game, Choose{falcon, {goose}}), Refusal::NoTarget);
    }
};

const bool hasNightTest = addSuite<NightTest>("night_test");

} // namespace fowl::test

#include "night_test.moc"

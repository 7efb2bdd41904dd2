#include "core/visibility.h"
#include "support/both_nights.h"
#include "support/suite.h"
#include "twelve_seats.h"

namespace fowl::test {

/// The roles that act on the day, on the vote and on who is on which side, each with the roles that
/// it meets, in every kind of night.
class DayRolesTest : public QObject, TwelveSeats
{
    Q_OBJECT

    static Move uses(Seat seat, Ability ability, Seat target) { return {seat, ability, {target}}; }
    static Move protects(Seat seat, Seat target) { return uses(seat, Ability::Protect, target); }
    static Move tracks(Seat seat, Seat target) { return uses(seat, Ability::Track, target); }
    static Move avenges(Seat seat, Seat target) { return uses(seat, Ability::Avenge, target); }
    static Move silences(Seat seat, Seat target) { return uses(seat, Ability::Silence, target); }
    static Move frames(Seat seat, Seat target) { return uses(seat, Ability::Frame, target); }
    static Move recruits(Seat seat, Seat target) { return uses(seat, Ability::Recruit, target); }
    static Move imitates(Seat seat, Seat target) { return uses(seat, Ability::Imitate, target); }

    /// Plays a night with these moves, and returns what came of the first.
    static Effect effectOf(Game &game, const std::vector<Move> &moves)
    {
        playNight(game, moves);
        return resultOf(game, moves.front()).effect;
    }

    static std::vector<Move> againstOne(const Game &game, Seat target)
    {
        std::vector<Move> moves;
        for (const Seat seat : game.birds().living())
            moves.push_back(votes(seat, target));
        return moves;
    }

    /// A game whose cuckoo, in seat 0, is dealt the mark in seat 1.
    static Setup withMarkInSeatOne(Role mark)
    {
        Setup setup = among({Cuckoo, mark});
        while (Game(setup).birds()[0].mark() != 1)
            ++setup.seed;
        return setup;
    }

private slots:
    void initTestCase_data()
    {
        addBothNights();
        QTest::newRow("one lap") << NightKind::Signs;
    }

    void aDoctorFoilsEveryAttacker()
    {
        for (const Role attacker : allRoles) {
            if (!hasAbility(attacker, Ability::Kill))
                continue;
            Game game(among({attacker, Doctor, Detective}));
            QCOMPARE(effectOf(game, {kills(0, goose), protects(1, goose), investigates(2, 0)}),
                     Effect::Foiled);
            QCOMPARE(game.birds().dead(), SeatSet{});
            QCOMPARE(resultOf(game, investigates(2, 0)).effect, Effect::FoundHarmless);
        }
        Game game(among({Assassin, Doctor}));
        QCOMPARE(effectOf(game, {assassinates(0, goose, Goose), protects(1, goose)}),
                 Effect::Foiled);
        QCOMPARE(game.birds()[0].attemptsLeft(), 1);
    }

    void aDoctorNeverProtectsABirdTwiceRunning()
    {
        Game game(among({Doctor}));
        playRound(game, {protects(0, goose)});
        playUntil(game, 0, Ability::Protect);
        QCOMPARE(game.objection({goose}), Refusal::PickedLastNight);
        playRound(game, {});
        playNight(game, {protects(0, goose), kills(duck, goose)});
        QVERIFY(game.birds().isAlive(goose));
    }

    void aDoctorSavesABodyguardAsWardOrAsGuard()
    {
        for (const Seat patient : {goose, 1}) {
            Game game(among({Doctor, Bodyguard}));
            playNight(game, {protects(0, patient), guards(1, goose), kills(duck, goose)});
            QCOMPARE(game.birds().dead(), SeatSet{});
        }
    }

    void aTrackerSeesEveryNightAbilityButAClue()
    {
        for (const Role role : allRoles) {
            for (const Ability ability : factsOf(role).abilities) {
                if (stepOf(ability) == Step::LastWord)
                    continue;
                Game game(among({role, Tracker}));
                allVoteFor(game, otherGoose);
                const Seat target = factsOf(ability).aim == Aim::Bodies ? otherGoose : goose;
                // A sheriff would die of shooting a goose.
                const Move move{0, ability, {role == Sheriff ? duck : target, Goose}};
                QCOMPARE(effectOf(game, {tracks(1, 0), move}),
                         stepOf(ability) == Step::Clue ? Effect::FoundIdle : Effect::FoundActive);
            }
        }
        Game game(among({Tracker}));
        QCOMPARE(effectOf(game, {tracks(0, duck)}), Effect::FoundIdle);
    }

    void aPoliticianSurvivesOneExile()
    {
        Game game(among({Politician}));
        const VoteHeld first = allVoteFor(game, 0);
        QVERIFY(!first.exiled && first.spared == 0 && game.birds().isAlive(0));
        QCOMPARE(logged<Unmasked>(game), (std::vector<Unmasked>{{0, Politician}}));
        QCOMPARE(allVoteFor(game, 0).exiled, 0);
    }

    void anAvengerStrikesAfterDawnPastEveryGuard()
    {
        Game game(among({Avenger, Doctor, Bodyguard}));
        playUntil(game, 0, Ability::Avenge, {kills(duck, 0), protects(1, goose), guards(2, goose)});
        QVERIFY(game.question().isPublic());
        QCOMPARE(logged<Unmasked>(game), (std::vector<Unmasked>{{0, Avenger}}));
        answer(game, {goose});
        QCOMPARE(game.question().stage, Stage::Aftermath);
        QCOMPARE(game.log().back(), Event(Died{goose, false, 0, Cause::Revenge}));
        playRound(game, {});
        playRound(game, {});
        QCOMPARE(std::ranges::count(game.deeds(), Ability::Avenge, &Deed::ability), 1);
    }

    void anExiledAvengerCanStillWinTheGame()
    {
        Game game(exactly({Avenger, Duck, Goose}));
        playUntil(game, 0, Ability::Avenge, againstOne(game, 0));
        playUntil(game, Stage::Over, {avenges(0, 1)});
        QCOMPARE(game.winner(), geese);
    }

    void revengeRunsThroughAvengersAndLovers()
    {
        Game game(among({Avenger, Avenger, Lover}));
        playNight(game, {kills(duck, 1), avenges(1, 0), avenges(0, 3)});
        QCOMPARE(logged<Died>(game), (std::vector<Died>{{1},
                                                        {0, false, 1, Cause::Revenge},
                                                        {3, false, 0, Cause::Revenge},
                                                        {.seat = 2, .cause = Cause::Grief}}));
    }

    void whoeverLeavesTakesNobodyAlong()
    {
        Game game(among({Avenger, Lover}));
        play(game, Leave{0});
        play(game, Leave{1});
        playRound(game, {});
        QCOMPARE(game.birds().dead(), (SeatSet{0, 1}));
        QVERIFY(logged<Unmasked>(game).empty());
    }

    void theDucksCannotTellAMimicFromTheirOwn()
    {
        Game game(among({Mimic, Spy}));
        playNight(game, {kills(1, goose)});
        const SeatView view = seatView(game, duck);
        QCOMPARE(view.flock, (std::vector<Flockmate>{{0, Duck}, {1, Duck}}));
        QVERIFY(view.isFlockVeiled && view.flockOrders.empty());
        QVERIFY(seatView(game, 0).flock.empty());
        QVERIFY(!allVoteFor(game, 0).wasDuck);
    }

    void aMimicIsAGooseToEveryAbilityAndEveryWin()
    {
        Game shot(among({Mimic, Sheriff}));
        QCOMPARE(effectOf(shot, {kills(1, 0)}), Effect::Backfired);
        Game game(exactly({Mimic, Duck, Goose, Goose}));
        allVoteFor(game, 1);
        QVERIFY(revelation(game)->hasWon(0));
    }

    void loversKnowEachOtherAndDieTogether()
    {
        Game night(among({Lover, Lover, Doctor, Mimic}));
        QCOMPARE(seatView(night, 0).flock, (std::vector<Flockmate>{{1, Lover}}));
        playNight(night, {kills(duck, 1), protects(2, 0)});
        QCOMPARE(logged<Died>(night), (std::vector<Died>{{0}, {1}}));

        Game day(among({Lover, Lover}));
        allVoteFor(day, 0);
        QCOMPARE(logged<Died>(day), (std::vector<Died>{{.seat = 1, .cause = Cause::Grief}}));
        QCOMPARE(findProblem({{Lover, Duck, Goose, Goose}}), SetupProblem::BrokenPair);
    }

    void aSilencedBirdNeitherSpeaksNorVotesForADay()
    {
        Game game(among({Silencer}));
        playNight(game, {kills(0, otherGoose), silences(0, goose)});
        QCOMPARE(game.birds().dead(), SeatSet{otherGoose});
        QCOMPARE(publicView(game).silenced, SeatSet{goose});
        QCOMPARE(game.apply(Say{goose}).refusal, Refusal::Silenced);
        QCOMPARE(playVote(game).counts.front().votes, 10);
        QCOMPARE(playVote(game).counts.front().votes, 11);
    }

    void aSilenceIsNotToldOfABirdThatDied()
    {
        Game game(among({Silencer, Vigilante}));
        playNight(game, {silences(0, goose), kills(1, goose)});
        QVERIFY(logged<Silenced>(game).empty());
    }

    void aFramedBirdLooksGuiltyToTheDetectiveForANight()
    {
        Game game(among({Framer, Detective, Tracker, Professional}));
        QCOMPARE(effectOf(game, {investigates(1, goose), frames(0, goose), tracks(2, goose)}),
                 Effect::FoundKiller);
        QCOMPARE(resultOf(game, tracks(2, goose)).effect, Effect::FoundIdle);
        playRound(game, {});
        QCOMPARE(effectOf(game, {investigates(1, goose)}), Effect::FoundHarmless);
        playRound(game, {});
        QCOMPARE(effectOf(game, {investigates(1, 3), frames(0, 3)}), Effect::FoundHarmless);
    }

    void aRecruitIsADuckFromTheNextNight()
    {
        Game game(among({Recruiter}));
        QCOMPARE(effectOf(game, {recruits(0, goose)}), Effect::Done);
        QCOMPARE(game.birds()[goose].role(), Goose);
        QVERIFY(game.birds().dead().empty());
        playRound(game, {});

        const SeatView view = seatView(game, goose);
        QVERIFY(view.role == Duck && view.dealtRole == Goose && view.flock.size() == 2);
        playUntil(game, 0, Ability::Recruit);
        QCOMPARE(game.objection({1}), Refusal::NoAttemptsLeft);
        playNight(game, {kills(goose, 1)});
        QCOMPARE(game.birds().dead(), SeatSet{1});
        QVERIFY(allVoteFor(game, goose).wasDuck);
    }

    void recruitingTakesThePlaceOfTheKillAndFailsOnAnyOtherRole()
    {
        for (const Role role : allRoles) {
            if (role == Goose)
                continue;
            Setup setup = among({Recruiter, role});
            setup.rules.killLimit = 2;
            Game game(setup);
            while (game.question().stage != Stage::Discussion) {
                const bool isOwn = game.question().seat == 0 && game.question().ability &&
                                   !game.question().obstacle &&
                                   game.question().stage == Stage::Night;
                answer(game,
                       isOwn && stepOf(*game.question().ability) != Step::Guess ? Pick{1} : Pick{});
            }
            QCOMPARE(resultOf(game, recruits(0, 1)).effect, Effect::Foiled);
            playRound(game, {});
            QVERIFY(game.birds().roles() == setup.roles && game.birds().dead().empty());
        }
    }

    void aRecruitThatIsExiledFirstWasAGoose()
    {
        Game game(among({Recruiter, Mortician}));
        playNight(game, {recruits(0, goose)});
        QVERIFY(!allVoteFor(game, goose).wasDuck);
        playNight(game, {examines(1, goose)});
        QCOMPARE(resultOf(game, examines(1, goose)).learned, Goose);
    }

    void aParrotTakesAnyRoleWithItsSide()
    {
        for (const Role role : allRoles) {
            if (role == Parrot)
                continue;
            Game game(among({Parrot, role}));
            play(game, Leave{1});
            playNight(game, {imitates(0, 1)});
            QCOMPARE(seatView(game, 0).role, role);
            QVERIFY(game.birds().on(sideOf(role)).contains(0));
            QCOMPARE(game.birds().predators().contains(0), hasTrait(role, Status::Predator));
            QCOMPARE(game.birds()[0].mark().has_value(), role == Cuckoo);
        }
    }

    void aParrotWinsOnlyWithTheSideThatItJoined()
    {
        for (const bool joins : {false, true}) {
            Game game(among({Parrot}));
            playRound(game, {kills(duck, goose)});
            playNight(game, joins ? std::vector{imitates(0, goose)} : std::vector<Move>());
            allVoteFor(game, duck);
            QCOMPARE(revelation(game)->hasWon(0), joins);
        }
    }

    void aParrotFindsNoBodyThatTheVultureHasEaten()
    {
        Game game(among({Parrot, Vulture}));
        allVoteFor(game, goose);
        playRound(game, {eats(1, goose)});
        playUntil(game, 0, Ability::Imitate);
        QCOMPARE(game.question().obstacle, Refusal::NoCorpse);
    }

    void aCuckoosMarkIsAnyGoose()
    {
        SeatSet marks;
        for (Setup setup = among({Cuckoo, Dodo, Detective}); setup.seed < 200; ++setup.seed)
            marks.insert(seatView(Game(setup), 0).mark.value());
        QCOMPARE(marks, (SeatSet{2, 3, 4, 5, 6, 7, 8, 9, 10}));
    }

    void aLivingCuckooWinsByItsMarksExile()
    {
        Game game(withMarkInSeatOne(Goose));
        allVoteFor(game, 1);
        QCOMPARE(game.winner(), Team{Cuckoo});

        Game tooLate(withMarkInSeatOne(Goose));
        playNight(tooLate, {kills(duck, 0)});
        allVoteFor(tooLate, 1);
        QVERIFY(!tooLate.isOver());
    }

    void aCuckooWhoseMarkDiesOtherwiseIsAGoose()
    {
        Game killed(withMarkInSeatOne(Goose));
        playNight(killed, {kills(duck, 1)});
        QCOMPARE(seatView(killed, 0).role, Goose);

        Game grieving(withMarkInSeatOne(Lover));
        allVoteFor(grieving, 2);
        QVERIFY(!grieving.isOver() && grieving.birds()[0].role() == Goose);
    }

    void aCuckooMustExileAPoliticianTwiceAndOutlastsRevenge()
    {
        Game game(withMarkInSeatOne(Politician));
        allVoteFor(game, 1);
        QVERIFY(!game.isOver());
        allVoteFor(game, 1);
        QCOMPARE(game.winner(), Team{Cuckoo});

        Game avenged(withMarkInSeatOne(Avenger));
        playUntil(avenged, 1, Ability::Avenge, againstOne(avenged, 1));
        playUntil(avenged, Stage::Over, {avenges(1, 0)});
        QCOMPARE(avenged.winner(), Team{Cuckoo});
    }
};

const bool hasDayRolesTest = addSuite<DayRolesTest>("day_roles_test");

} // namespace fowl::test

#include "day_roles_test.moc"

#include "core/visibility.h"
#include "support/random_play.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

using enum fowl::Role;

/// The night with tracks.
class TracksTest : public QObject
{
    Q_OBJECT

    static Setup tracks(std::vector<Role> roles, std::uint64_t seed = 1, int fog = 50)
    {
        return {
            std::move(roles),
            {.night = NightKind::Tracks, .length = CaseLength::Full, .weather = Weather{3, fog}},
            seed};
    }

    static Setup gentle(Setup setup)
    {
        setup.rules.gentleFirstNight = true;
        return setup;
    }

    static Setup randomTracks(Random &random)
    {
        Setup setup = randomSetup(random);
        mixPartyRules(setup.rules, random);
        setup.rules.night = NightKind::Tracks;
        return setup;
    }

    static Place placeOf(const Game &game, Seat seat)
    {
        return game.nights().back().places.placeOf(seat).value();
    }

    static Move looks(Seat seat, Seat target) { return {seat, Ability::Spot, {target}}; }

private slots:
    void everyRoleTakesTheSameStepsAndNoneIsMakeBelieve()
    {
        Game game(gentle(tracks(everyRole())));
        for (const int round : {1, 2}) {
            playUntil(game, Stage::Night);
            QCOMPARE(game.round(), round);
            while (const std::optional<Seat> seat = game.question().seat) {
                std::vector<Step> steps;
                for (; game.question().seat == seat; answer(game)) {
                    QVERIFY(!isDecoy(game.question().ability.value()));
                    QVERIFY(!game.question().obstacle);
                    QCOMPARE(game.question().kind, Question::Kind::AnyPick);
                    steps.push_back(game.question().step);
                }
                QCOMPARE(steps, (std::vector{Step::Order, Step::Guess, Step::Alibi}));
            }
        }
    }

    void placesAndFogHaveNothingToDoWithRoles()
    {
        constexpr int games = 3000;
        std::array<int, 3> duckAt{};
        int together = 0;
        int fogged = 0;
        int thicklyFogged = 0;
        for (int seed = 0; seed < games; ++seed) {
            Game game(tracks({Framer, Goose, Goose, Goose}, seed));
            QCOMPARE(Game(tracks({Goose, Goose, Doctor, Duck}, seed)).nights()[0].places,
                     game.nights()[0].places);
            ++duckAt[static_cast<int>(placeOf(game, 0))];
            together += placeOf(game, 0) == placeOf(game, 1);
            playUntil(game, Stage::Dawn, {looks(1, 0), looks(1, 2)});
            const std::vector<Deed> deeds = seatView(game, 1).deeds;
            fogged += deeds[0].result.effect == Effect::Fogged;
            thicklyFogged += deeds[1].result.effect == Effect::Fogged;
        }
        const auto isNear = [](int count, double share) {
            return std::abs(count - share * games) < 0.03 * games;
        };
        for (const int count : duckAt)
            QVERIFY(isNear(count, 1.0 / 3));
        QVERIFY(isNear(together, 1.0 / 3));
        QVERIFY(isNear(fogged, 0.5));
        QVERIFY(isNear(thicklyFogged, 0.75));
    }

    void everySightingAndTrailIsTrue()
    {
        int sightings = 0;
        int trails = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            Game game(randomTracks(random));
            while (!game.isOver())
                play(game, randomAction(game, random));
            const Revelation all = revelation(game).value();
            for (const Deed &deed : all.deeds) {
                if (deed.result.effect == Effect::Seen && ++sightings)
                    QCOMPARE(deed.result.place,
                             all.nights[deed.round - 1].places.placeOf(*deed.pick.target));
            }
            for (int round = 1; round <= all.index.rounds(); ++round) {
                const Whereabouts &night = all.nights[round - 1];
                std::vector<TracksFound> wanted;
                if (night.elderKiller)
                    wanted.push_back({std::nullopt, *night.places.placeOf(*night.elderKiller)});
                for (const Death &death : all.deaths) {
                    if (death.round == round &&
                        (death.demise == Demise::Attack || death.demise == Demise::Shielding))
                        wanted.push_back({death.victim, *night.places.placeOf(*death.killer)});
                }
                std::ranges::sort(wanted, {}, &TracksFound::victim);
                QCOMPARE(eventsOfKind<TracksFound>(all.eventsOf(round)), wanted);
                trails += int(wanted.size());
            }
        }
        QVERIFY(sightings > 400 && trails > 400);
    }

    void theDeathsAreThoseOfASealedNightWithTheSameOrders()
    {
        int deaths = 0;
        for (int seed = 0; seed < 600; ++seed) {
            Random random(seed);
            Setup setup = randomTracks(random);
            setup.rules.gentleFirstNight = false;
            Game game(setup);
            while (game.question().stage == Stage::Night)
                play(game, randomAnswer(game, random));

            std::vector<Move> orders;
            for (const Deed &deed : game.deeds()) {
                if (isRoleAbility(deed.ability) && stepOf(deed.ability) != Step::Clue)
                    orders.push_back({deed.actor, deed.ability, deed.pick});
            }
            setup.rules.night = NightKind::SealedOrders;
            Game sealed(setup);
            playUntil(sealed, Stage::Dawn, orders);
            QCOMPARE(game.deaths(), sealed.deaths());
            deaths += int(game.deaths().size());
        }
        QVERIFY(deaths > 600);
    }

    void aBirdSwimsToWhereItSaysAndTheTracksToWhereItWas()
    {
        Game game(tracks({Duck, Goose, Goose, Goose}));
        const Place truth = placeOf(game, 0);
        const Place lie = truth == Place::Reeds ? Place::Jetty : Place::Reeds;
        playUntil(game, 0, Ability::Alibi, {kills(0, 1)});
        QCOMPARE(game.check(Choose{0, {.place = Place::Mill}}), Refusal::NoSuchPlace);
        answer(game, {.place = lie});
        QVERIFY(logged<AlibisGiven>(game).empty());
        playUntil(game, Stage::Dawn);
        QCOMPARE(logged<AlibisGiven>(game).at(0).places.placeOf(0), lie);
        QCOMPARE(logged<AlibisGiven>(game).at(0).places.placeOf(2), placeOf(game, 2));
        QCOMPARE(logged<TracksFound>(game), (std::vector<TracksFound>{{1, truth}}));
    }

    void aFailedAttackAndADeathThatNobodyDealtLeaveNoTracks()
    {
        Game game(tracks({Duck, Doctor, Sheriff, Lover, Lover, Goose, Goose}));
        playUntil(game, Stage::Dawn, {kills(0, 5), {1, Ability::Protect, {5}}, kills(2, 3)});
        QCOMPARE(game.birds().dead(), (SeatSet{2, 3, 4}));
        QCOMPARE(logged<TracksFound>(game), (std::vector<TracksFound>{{3, placeOf(game, 2)}}));
    }

    void onePredatorKillsTheHeronAndOnlyItsFlockKnows()
    {
        SeatSet killers;
        for (int seed = 0; seed < 30; ++seed) {
            Game game(gentle(tracks({Duck, Duck, Falcon, Detective, Goose, Goose, Goose}, seed)));
            const Seat killer = game.nights()[0].elderKiller.value();
            killers.insert(killer);
            for (const Seat seat : game.birds().all()) {
                const OwnNight night = seatView(game, seat).nights.at(0);
                const bool knows = seat == killer || (seat < 2 && killer < 2);
                QCOMPARE(night.elderKiller, knows ? std::optional(killer) : std::nullopt);
                QCOMPARE(night.company.has_value(), seat == killer);
            }
            playUntil(game, Stage::Dawn, {looks(0, 4), looks(2, 4), investigates(3, 0)});
            QCOMPARE(lastResult(game, 3, Ability::Investigate)->effect,
                     killer == 0 ? Effect::FoundKiller : Effect::FoundHarmless);
            QCOMPARE(logged<TracksFound>(game),
                     (std::vector<TracksFound>{{std::nullopt, placeOf(game, killer)}}));
        }
        QCOMPARE(killers, (SeatSet{0, 1, 2}));
    }

    void aDuckCountsTheHeadsRoundItsFlockAndLooksOnceTheKillIsOrdered()
    {
        Game game(tracks({Duck, Duck, Duck, Goose, Goose, Goose, Goose}));
        const PondMap &map = game.nights()[0].places;
        const SeatView view = seatView(game, 0);
        QCOMPARE(view.nights[0].company, map.companyOf(0));
        QCOMPARE(view.flock[1].company, map.companyOf(2));
        QVERIFY(!seatView(game, 3).nights[0].company);

        playUntil(game, 2, Ability::Spot, {kills(1, 3)});
        QCOMPARE(game.question().heldBack, (HeldBack{Ability::Kill, Refusal::KillLimitReached}));
        play(game, Leave{3});
        QCOMPARE(game.question().ability, Ability::Kill);
    }

    void aFlockWithAMimicLearnsNothingFromWhoIsAskedToKill()
    {
        Game game(tracks({Duck, Mimic, Duck, Goose, Goose, Goose}));
        playUntil(game, 2, Ability::Kill, {kills(0, 3)});
        QVERIFY(seatView(game, 2).flock[0].company && seatView(game, 2).flock[1].company);
    }

    void aDetectiveHearsOfEveryKillUpToDuskAndOfAFrameANightLater()
    {
        Game game(tracks({Framer, Detective, Goose, Goose, Goose, Goose}));
        const auto asks = [&game](Seat target, std::vector<Move> moves = {}) {
            moves.push_back(investigates(1, target));
            playVote(game, moves);
            return lastResult(game, 1, Ability::Investigate)->effect;
        };
        QCOMPARE(asks(0, {kills(0, 2), {0, Ability::Frame, {3}}}), Effect::FoundHarmless);
        QCOMPARE(asks(3), Effect::FoundKiller);
        QCOMPARE(asks(3), Effect::FoundHarmless);
        QCOMPARE(asks(0), Effect::FoundKiller);
    }

    void noFogHidesABirdFromATracker()
    {
        Game game(tracks({Duck, Tracker, Goose, Goose}, 1, 100));
        playUntil(game, 2, Ability::Alibi, {{1, Ability::Track, {0}}, looks(2, 0)});
        QCOMPARE(lastResult(game, 1, Ability::Track)->place, placeOf(game, 0));
        QCOMPARE(lastResult(game, 2, Ability::Spot), Result{Effect::Fogged});
    }

    void aMorticianAndAParrotReadABodyAtOnceAndLookWhileThereIsNone()
    {
        Game game(tracks({Duck, Mortician, Parrot, Doctor, Goose, Goose}));
        playVote(game, {kills(0, 3), looks(1, 0), looks(2, 0)});
        playUntil(game, 2, Ability::Alibi, {examines(1, 3), {2, Ability::Imitate, {3}}});
        QCOMPARE(lastResult(game, 1, Ability::Examine)->learned, Doctor);
        QCOMPARE(lastResult(game, 2, Ability::Imitate)->learned, Doctor);
        playVote(game);
        QCOMPARE(game.birds()[2].role(), Doctor);
        playUntil(game, 1, Ability::Spot);
        QCOMPARE(game.round(), 3);
    }

    void aGhostDuckCountsNoMoreHeads()
    {
        Game game(tracks({Duck, Duck, Goose, Goose, Goose, Goose, Goose}));
        playNight(game);
        allVoteFor(game, 0);
        QVERIFY(!seatView(game, 0).flock[0].company);
    }

    void aTurnCannotBeTakenBack()
    {
        Game game(tracks({Goose, Duck, Goose, Goose}));
        play(game, OpenCard{0});
        playUntil(game, 1, Ability::Kill, {looks(0, 1)});
        QCOMPARE(game.check(TakeBack{0}), Refusal::NothingToTakeBack);
    }
};

const bool hasTracksTest = addSuite<TracksTest>("tracks_test");

} // namespace fowl::test

#include "tracks_test.moc"

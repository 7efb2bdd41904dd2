#include "bot_play.h"
#include "model/proposed_deck.h"
#include "simulation/simulation.h"
#include "support/suite.h"

#include <atomic>

namespace fowl::test {

/// How bots read and play a night with tracks.
class TrackingTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr quint64 rolls = 30;

    /// The first talk of a game among two ducks and six geese.
    struct Morning {
        Game game;
        Seat killer = 0;
        Seat mate = 0;
        Place scene = Place::Reeds;
        Place elsewhere = Place::Reeds;

        Morning(quint64 seed, bool killerLies) : game(setupOf(seed))
        {
            killer = game.nights().back().elderKiller.value();
            mate = 1 - killer;
            scene = placeOf(killer);
            elsewhere = scene == Place::Reeds ? Place::Jetty : Place::Reeds;
            while (game.question().stage != Stage::Discussion) {
                const bool lies = killerLies && game.question().seat == killer &&
                                  game.question().ability == Ability::Alibi;
                answer(game, lies ? Pick{.place = elsewhere} : Pick{});
            }
        }

        Place placeOf(Seat seat) const { return game.nights().back().places.placeOf(seat).value(); }
        float threat(Seat seat) const { return beliefOf(game).threat(seat); }
        void tell(Seat witness, Seat subject, Place place)
        {
            play(game, Say{witness, {Remark::Spotted, {.target = subject, .place = place}}});
        }
        /// A goose that was not where the tracks end.
        std::optional<Seat> bystander() const
        {
            for (Seat seat = 4; seat < 8; ++seat) {
                if (placeOf(seat) != scene)
                    return seat;
            }
            return std::nullopt;
        }
    };

    static HouseRules party() { return withStyle({}, Style::Party); }

    static Setup setupOf(quint64 seed)
    {
        Setup setup{{Duck, Duck, Goose, Goose, Goose, Goose, Goose, Goose}, party(), seed};
        setup.rules.weather = Weather{3, 50};
        return setup;
    }

private slots:
    void theBirdsAtTheEndOfTheTracksAreSuspects()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            const Morning morning(seed, false);
            if (const std::optional<Seat> bystander = morning.bystander())
                QVERIFY(morning.threat(morning.killer) > morning.threat(*bystander));
        }
    }

    void aBrokenAlibiTellsAgainstTheBirdMoreThanTheWitness()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Morning morning(seed, true);
            morning.tell(2, morning.killer, morning.scene);
            QVERIFY(morning.threat(morning.killer) > 0.5F);
            QVERIFY(morning.threat(morning.killer) + morning.threat(2) > 0.9F);
            QVERIFY(beliefOf(morning.game, 2).threat(morning.killer) > 0.9F);

            morning.tell(3, morning.killer, morning.scene);
            BotSeats bots = sharpIn({2, 3, 4, 5, 6, 7}, seed);
            hearOut(morning.game, bots);
            playBots(morning.game, bots, Stage::Verdict);
            QCOMPARE(logged<VoteHeld>(morning.game).back().exiled, morning.killer);
        }
    }

    void aWitnessHelpsABirdUntilItTakesItsWordBack()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Morning morning(seed, true);
            const std::optional<Seat> bird = morning.bystander();
            if (!bird)
                continue;
            const float before = morning.threat(*bird);
            morning.tell(2, *bird, morning.placeOf(*bird));
            QVERIFY(morning.threat(*bird) < before);
            play(morning.game, says(2, Remark::Retract, *bird));
            QVERIFY(std::abs(morning.threat(*bird) - before) < 0.04F);
        }
    }

    void oneBirdHasOneLookANight()
    {
        Morning morning(1, false);
        morning.tell(0, 2, morning.placeOf(2));
        const float before = morning.threat(0);
        const float victims = morning.threat(3);
        morning.tell(0, 3, morning.placeOf(3) == Place::Reeds ? Place::Jetty : Place::Reeds);
        QVERIFY(morning.threat(0) > before && morning.threat(3) <= victims);
    }

    /// And a liar meets as much fog as they do, or a clear night would give it away.
    void geeseTellTheTruthAndKillersSometimesLie()
    {
        std::array<int, 2> sightings{};
        int lies = 0;
        constexpr int games = 300;
        for (quint64 seed = 1; seed <= games; ++seed) {
            Game game(setupOf(seed));
            BotSeats bots(game, BotLevel::Sharp, seed);
            playBots(game, bots, Stage::Discussion);
            const Whereabouts &night = game.nights().back();
            const PondMap alibis = logged<AlibisGiven>(game).back().places;
            for (const Seat seat : game.birds().all().without(*night.elderKiller))
                QCOMPARE(alibis.placeOf(seat), night.places.placeOf(seat));
            lies += alibis == night.places ? 0 : 1;

            for (const auto &[seat, line] : hearOut(game, bots)) {
                if (line.remark != Remark::Spotted)
                    continue;
                ++sightings.at(seat < 2 ? 0 : 1);
                QVERIFY(seat < 2 || line.about.place == night.places.placeOf(*line.about.target));
            }
        }
        QVERIFY2(lies > games / 5 && lies < games * 7 / 10, QByteArray::number(lies));
        QVERIFY(std::abs(sightings[0] / 2 - sightings[1] / 6) < games / 12);
    }

    void theBetterHiddenDuckMostlyStrikes()
    {
        int byHidden = 0;
        int byExposed = 0;
        for (quint64 seed = 1; seed <= 200; ++seed) {
            Setup setup = setupOf(seed);
            setup.rules.gentleFirstNight = false;
            Game game(setup);
            BotSeats bots = sharpIn({0, 1}, seed);
            playBots(game, bots, Stage::Dawn);
            const PondMap &places = game.nights().back().places;
            const Seat killer = game.deaths().at(0).killer.value();
            byHidden += places.companyOf(killer) > places.companyOf(1 - killer) ? 1 : 0;
            byExposed += places.companyOf(killer) < places.companyOf(1 - killer) ? 1 : 0;
        }
        QVERIFY2(byHidden > byExposed * 5 / 4, QByteArray::number(byExposed));
    }

    void tiedBirdsDefendThemselvesAndTheRunoffIsBetweenThem()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Morning morning(seed, false);
            Game &game = morning.game;
            answer(game);
            while (game.question().stage == Stage::Ballots)
                answer(game, {*game.question().seat % 2 == 0 ? 3 : 0});
            QCOMPARE(game.question().stage, Stage::Defence);

            BotSeats bots(game, BotLevel::Sharp, seed);
            SeatSet defenders;
            for (const Say &line : hearOut(game, bots))
                defenders.insert(line.seat);
            QCOMPARE(defenders, SeatSet({0, 3}));
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(lastPick(game, 0, Ability::Vote).target, 3);
            QCOMPARE(lastPick(game, 3, Ability::Vote).target, 0);
        }
    }

    void aShortCaseTakesTwoLapsAndHasAnArgumentInIt()
    {
        for (int players = 3; players <= 6; ++players) {
            std::atomic<int> arguments = 0;
            const auto countArguments = [&](std::int64_t, const Game &game) {
                const auto isFact = [](const Said &said) {
                    return bot::weightOf(said.statement.grounds.reason) != 0;
                };
                arguments += std::ranges::count_if(publicView(game).talk(), isFact) >= 2 ? 1 : 0;
            };
            const Tally tally =
                simulate({.deck = proposedDeck(players, Style::Party, DeckKind::First),
                          .rules = party(),
                          .games = 1000,
                          .onGame = countArguments});
            const double share = tally.share(tally.wins(geese));
            QVERIFY2(share >= 0.45 && share <= 0.62, QByteArray::number(share));
            QCOMPARE(tally.pace().handOffs, 2 * players);
            QVERIFY2(arguments > 700, QByteArray::number(arguments));
        }
    }

    void theFirstDeckForEightMakesLyingWorthIt()
    {
        const Tally tally = simulate({.deck = proposedDeck(8, Style::Party, DeckKind::First),
                                      .rules = party(),
                                      .games = 600,
                                      .seed = 8});
        const auto isWithin = [](double share, double low, double high) {
            return share >= low && share <= high;
        };
        QVERIFY(isWithin(tally.share(tally.wins(geese)), 0.45, 0.62));
        QVERIFY(isWithin(tally.killerLies(), 0.2, 0.7));
        QVERIFY(isWithin(tally.firstExileIsDuck(), 0.3, 0.65));
        QVERIFY(tally.pace().handOffs <= 24);
    }
};

const bool hasTrackingTest = addSuite<TrackingTest>("tracking_test");

} // namespace fowl::test

#include "tracking_test.moc"

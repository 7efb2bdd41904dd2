#include "bot_play.h"
#include "bots/belief/weighing.h"
#include "support/random_play.h"
#include "support/suite.h"

namespace fowl::test {

class BeliefTest : public QObject
{
    Q_OBJECT

    using enum Role;

    using ByRole = std::array<double, roleCount>;

    static Setup eight()
    {
        return {{Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose}};
    }

    static bool isNear(float value, double wanted) { return std::abs(value - wanted) < 0.02; }

    /// Empty if each seat's chances add up to 1, and none rules out the truth.
    static QByteArray faultIn(const bot::Belief &belief, const Game &game)
    {
        for (const Seat seat : game.birds().all()) {
            const Role truth = game.birds()[seat].role();
            const QByteArray who =
                " for " + QByteArray(factsOf(truth).key.data()) + ' ' + QByteArray::number(seat);
            float total = 0;
            for (const Role role : allRoles)
                total += belief.chance(seat, role);
            if (!isNear(total, 1))
                return "the chances add up to " + QByteArray::number(total) + who;
            if (belief.chance(seat, truth) <= 0)
                return "the truth is ruled out" + who;
        }
        return {};
    }

    /// Goes through every order of the cards, and multiplies out the evidence for each.
    static std::vector<ByRole> enumerate(const bot::Cards &cards, const bot::Evidence &evidence)
    {
        std::vector<bot::Card> deal = cards.all();
        std::vector<ByRole> chances(deal.size());
        double total = 0;
        do {
            double weight = 1;
            for (const bot::Exhibit &exhibit : evidence)
                std::visit(
                    [&](const auto &shape) { weight *= bot::likelihood(shape, deal, cards); },
                    exhibit);
            total += weight;
            for (std::size_t seat = 0; seat < deal.size(); ++seat)
                chances[seat][codeOf(cards.dealtAs(deal[seat]))] += weight;
        } while (std::ranges::next_permutation(deal).found);
        for (auto &byRole : chances) {
            for (double &chance : byRole)
                chance /= total;
        }
        return chances;
    }

private slots:
    void itAgreesWithPlainEnumeration_data()
    {
        QTest::addColumn<int>("mostListed");
        QTest::addColumn<double>("meanError");
        QTest::newRow("listed") << 2000 << 1e-5;
        QTest::newRow("sampled") << 0 << 0.025;
    }

    void itAgreesWithPlainEnumeration()
    {
        QFETCH(int, mostListed);
        QFETCH(double, meanError);
        double error = 0;
        int compared = 0;
        for (quint64 seed = 1; seed <= 8; ++seed) {
            Setup setup{{Duck, Duck, Detective, Dodo, Goose, Goose, Goose, Goose},
                        withStyle({}, seed % 2 == 0 ? Style::Party : Style::Classic)};
            Random(seed).shuffle(setup.roles);
            Game game(setup);
            BotSeats bots(game, BotLevel::Sharp, seed);
            bot::TableMind mind(publicView(game), seed, {}, {.mostListed = mostListed});
            bot::SeatMind seatMind;
            while (!game.isOver()) {
                const Action action = bots.nextAction(game).value();
                if (game.question().stage == Stage::Discussion &&
                    std::holds_alternative<Proceed>(action)) {
                    mind.catchUp(publicView(game));
                    bot::Evidence evidence = mind.evidence();
                    bot::Weighing(mind.cards(), mind.rates(), mind.chronicle(), evidence)
                        .weighSecrets(seatView(game, 0));
                    const auto wanted = enumerate(mind.cards(), evidence);
                    const bot::Belief &belief = seatMind.belief(mind, seatView(game, 0));
                    for (Seat seat = 1; seat < 8; ++seat) {
                        for (const Role role : {Duck, Detective, Dodo, Goose}) {
                            const double chance = wanted[seat][codeOf(role)];
                            QVERIFY(chance > 0 || belief.chance(seat, role) == 0);
                            error += std::abs(belief.chance(seat, role) - chance);
                            ++compared;
                        }
                    }
                }
                play(game, action);
            }
        }
        QVERIFY2(error / compared < meanError, QByteArray::number(error / compared));
    }

    /// Or a bot could tell from it how often the others had stopped to think.
    void theSharedMindDoesNotDependOnWhenItIsAsked()
    {
        for (quint64 seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            Game game(randomSetup(random, 10, 12));
            BotSeats bots(game, BotLevel::Sharp, seed);
            bot::TableMind often(publicView(game), seed);
            while (!game.isOver() && game.round() <= 2) {
                play(game, bots.nextAction(game).value());
                often.catchUp(publicView(game));
                often.belief();
            }
            bot::TableMind once(publicView(game), seed);
            for (const Seat seat : game.birds().all())
                QVERIFY(often.belief().menace(seat) == once.belief().menace(seat));
        }
    }

    void aClueIsWeighedAgainstItsOwnNight()
    {
        const auto threatAfter = [](Remark remark, int night) {
            Game game(eight());
            playNight(game, {kills(0, 7)});
            playVote(game);
            playNight(game);
            play(game, Say{2, {remark, {5}, night}});
            return beliefOf(game, 4).threat(5);
        };
        QVERIFY(threatAfter(Remark::FoundKiller, 1) > 0.6);
        QVERIFY(threatAfter(Remark::FoundKiller, 2) < 0.3);
        QCOMPARE(threatAfter(Remark::FoundKiller, 0), threatAfter(Remark::FoundKiller, 1));
        QVERIFY(threatAfter(Remark::FoundHarmless, 1) <
                0.8 * threatAfter(Remark::FoundHarmless, 2));
    }

    void aClueThatIsTakenBackNoLongerCounts()
    {
        Game game(eight());
        playNight(game, {kills(0, 7)});
        play(game, says(2, Remark::FoundKiller, 5));
        play(game, says(2, Remark::Retract, 5));
        QVERIFY(isNear(beliefOf(game, 4).threat(5), beliefOf(game, 4).threat(6)));
    }

    void itBeginsWithTheDeckAndItsOwnCard()
    {
        const Game game(eight());
        QVERIFY(isNear(beliefOf(game).chance(4, Duck), 2.0 / 8));
        const bot::Belief detective = beliefOf(game, 2);
        QCOMPARE(detective.chance(2, Detective), 1.0F);
        QCOMPARE(detective.chance(4, Detective), 0.0F);
        QCOMPARE(detective.chance(4, Dodo), 0.0F);
        QVERIFY(isNear(detective.chance(4, Duck), 2.0 / 7));
        const bot::Belief duck = beliefOf(game, 0);
        QCOMPARE(duck.chance(1, Duck), 1.0F);
        QCOMPARE(duck.chance(4, Duck), 0.0F);
    }

    void cluesCountForTheirOwnerAlone()
    {
        Game game(eight());
        playNight(game, {kills(0, 7), investigates(2, 0), examines(3, 7)});
        QCOMPARE(beliefOf(game, 2).threat(0), 1.0F);
        QCOMPARE(beliefOf(game, 3).chance(7, Goose), 1.0F);
        QCOMPARE(beliefOf(game, 4).threat(0), beliefOf(game, 4).threat(5));
        QVERIFY(beliefOf(game, 4).threat(7) < 0.02);
    }

    void aHarmlessFindingHelpsButDoesNotClear()
    {
        Game game(eight());
        playNight(game, {kills(0, 7), investigates(2, 1)});
        const bot::Belief belief = beliefOf(game, 2);
        QVERIFY(belief.threat(1) > 0.05 && belief.threat(1) < 0.8 * belief.threat(4));
    }

    void anExileSettlesWhetherItWasADuck()
    {
        Game game(eight());
        allVoteFor(game, 4);
        QCOMPARE(beliefOf(game).threat(4), 0.0F);
        allVoteFor(game, 0);
        const bot::Belief belief = beliefOf(game);
        QCOMPARE(belief.threat(0), 1.0F);
        QVERIFY(isNear(belief.threat(5), 1.0 / 6));
    }

    void aWitnessIsBelievedUntilContradicted()
    {
        Game game(eight());
        playNight(game, {kills(0, 7)});
        const auto threat = [&game](Seat seat) { return beliefOf(game, 4).threat(seat); };
        play(game, claims(2, Detective));
        play(game, says(2, Remark::FoundKiller, 0));
        const float unchallenged = threat(0);
        QVERIFY2(unchallenged > 0.6 && unchallenged < 1, QByteArray::number(unchallenged));
        QVERIFY(beliefOf(game, 4).chance(2, Detective) > 0.5);

        play(game, says(2, Remark::FoundKiller, 0));
        QCOMPARE(threat(0), unchallenged);

        play(game, claims(0, Detective));
        play(game, says(0, Remark::FoundKiller, 2));
        // One of the two lies, and a caught duck has more cause to than a bird that was safe.
        QVERIFY(threat(0) > threat(2) && threat(2) > threat(5) / 2);
        QVERIFY(threat(0) + threat(2) > 0.97);
        QVERIFY(beliefOf(game, 2).threat(0) > 0.8);
    }

    void aWitnessWhoseCatchWasNoDuckIsALiar()
    {
        Game game(eight());
        playNight(game, {kills(0, 7)});
        play(game, claims(0, Detective));
        play(game, says(0, Remark::FoundKiller, 5));
        allVoteFor(game, 5);
        QVERIFY(beliefOf(game, 4).threat(0) > 0.8);
    }

    void sevenRoundsOfSilenceRaiseNoSuspicion()
    {
        Game game(eight());
        for (int round = 0; round < 7; ++round) {
            playNight(game);
            // Seat 7 says nothing, and each of the rest names every other seat once.
            for (Seat seat = 0; seat < 7; ++seat)
                play(game, says(seat, Remark::Propose, (seat + 1 + round) % 8));
            playVote(game);
        }
        const float threat = beliefOf(game).threat(7);
        QVERIFY2(isNear(threat, 2.0 / 8), QByteArray::number(threat));
    }

    void itNeverRulesOutTheTruth()
    {
        for (quint64 seed = 1; seed <= 600; ++seed) {
            Random random(seed);
            // So few that every deal is listed: a sample may miss an unlikely one.
            Setup setup = randomSetup(random, 4, 6);
            if (seed % 2 == 0)
                setup.rules.night = NightKind::Tracks;
            mixPartyRules(setup.rules, random);
            Game game(setup);
            while (!game.isOver() && game.round() <= 10) {
                if (game.question().stage == Stage::Discussion) {
                    for (const Seat seat : game.birds().living() - publicView(game).silenced) {
                        play(game, anyStatement(game, seat, random));
                        const QByteArray fault = faultIn(beliefOf(game, seat), game);
                        QVERIFY2(fault.isEmpty(), fault + ", seed " + QByteArray::number(seed));
                    }
                }
                play(game, randomAction(game, random));
            }
        }
    }

    void itSurvivesALongGameOfNonsense()
    {
        Setup setup = eight();
        setup.rules.votes = VoteDisplay::Named;
        Game game(setup);
        Random random(1);
        for (int round = 1; round <= 100; ++round) {
            playNight(game, {investigates(2, round % 2)});
            for (const Seat seat : game.birds().living())
                play(game, anyStatement(game, seat, random));
            playVote(game, {votes(0, 4), votes(4, 0)});
            for (const Seat seat : round % 20 == 0 ? SeatSet{0, 2, 4} : SeatSet{})
                QCOMPARE(faultIn(beliefOf(game, seat), game), "");
        }
    }
};

const bool hasBeliefTest = addSuite<BeliefTest>("belief_test");

} // namespace fowl::test

#include "belief_test.moc"

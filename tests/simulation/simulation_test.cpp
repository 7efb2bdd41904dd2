#include "core/setup_check.h"
#include "model/party.h"
#include "model/proposed_deck.h"
#include "no_threads.h"
#include "simulation/simulation.h"
#include "support/suite.h"

#include <system_error>
#include <thread>

namespace fowl::test {

class SimulationTest : public QObject
{
    Q_OBJECT

    using enum Role;
    using enum Skill;

    static Simulation standard(Skill ofGeese, Skill ofDucks, int games)
    {
        return {.deck = {{Duck, 2}, {Detective, 1}, {Mortician, 1}, {Goose, 4}},
                .skillBySide = {ofGeese, ofDucks, ofDucks},
                .games = games};
    }

    static double shareOfGeese(const Simulation &simulation)
    {
        const Tally tally = simulate(simulation);
        return tally.share(tally.wins(geese));
    }

private slots:
    void theLotteryHasTheTextbookOdds_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("flock");
        QTest::addColumn<double>("exact");
        QTest::newRow("4, 1") << 4 << 1 << 0.3333;
        QTest::newRow("5, 1") << 5 << 1 << 0.6250;
        QTest::newRow("6, 1") << 6 << 1 << 0.4667;
        QTest::newRow("8, 1") << 8 << 1 << 0.5429;
        QTest::newRow("8, 2") << 8 << 2 << 0.2286;
        QTest::newRow("12, 2") << 12 << 2 << 0.3521;
    }

    void theLotteryHasTheTextbookOdds()
    {
        QFETCH(int, players);
        QFETCH(int, flock);
        QFETCH(double, exact);
        constexpr int games = 20'000;
        const double share = shareOfGeese({.deck = {{Duck, flock}, {Goose, players - flock}},
                                           .skillBySide = {Lottery, Lottery, Lottery},
                                           .games = games});
        const double standardError = std::sqrt(exact * (1 - exact) / games);
        QVERIFY2(std::abs(share - exact) < 3.5 * standardError, QByteArray::number(share));
    }

    void sharpPlayPaysOnBothSides()
    {
        constexpr double byLottery = 0.2286;
        const double againstCasual = shareOfGeese(standard(Sharp, Casual, 1000));
        const double againstSharp = shareOfGeese(standard(Sharp, Sharp, 1000));
        QVERIFY2(againstCasual >= byLottery + 0.10, QByteArray::number(againstCasual));
        QVERIFY2(againstSharp <= againstCasual - 0.05, QByteArray::number(againstSharp));
    }

    void aSeedGivesOneTallyOnAnyNumberOfThreads()
    {
        for (const Simulation &simulation :
             {standard(Sharp, Sharp, 61), standard(Casual, Casual, 700),
              standard(Lottery, Lottery, 3001)}) {
            const Tally tally = simulate(simulation, {}, 1);
            QCOMPARE(tally.games, simulation.games);
            QCOMPARE(tally.wins(geese) + tally.wins(ducks), simulation.games);
            QCOMPARE(simulate(simulation, {}, 2), tally);
            QCOMPARE(simulate(simulation, {}, 5), tally);
        }
        Simulation other = standard(Lottery, Lottery, 3001);
        other.seed = 2;
        QVERIFY(simulate(other) != simulate(standard(Lottery, Lottery, 3001)));
    }

    void refusedEveryThreadItPlaysAlone()
    {
#ifdef Q_OS_LINUX
        const Simulation simulation = standard(Lottery, Lottery, 3001);
        const NoThreads noThreads;
        QVERIFY_THROWS_EXCEPTION(std::system_error, std::thread([]{}).join());
        QCOMPARE(simulate(simulation, {}, 4), simulate(simulation, {}, 1));
#else
        QSKIP("Only on Linux can a test have threads refused.");
#endif
    }

    void progressCountsUpAndCanStopIt()
    {
        std::vector<std::int64_t> counts;
        const auto stopEarly = [&counts](const Tally &sofar) {
            counts.push_back(sofar.games);
            return sofar.games < 2000;
        };
        const Tally tally = simulate(standard(Lottery, Lottery, 1'000'000), stopEarly, 3);
        QVERIFY(counts.size() > 1 && std::ranges::is_sorted(counts));
        QCOMPARE(tally.games, counts.back());
        QVERIFY(tally.games >= 2000 && tally.games < 4000);
    }

    void aGamePastAHundredRoundsIsUnfinished()
    {
        // The falcon never kills by lottery. Casual birds scatter their votes, and mostly tie.
        Simulation simulation{.deck = {{Falcon, 1}, {Goose, 69}},
                              .skillBySide = {Casual, Lottery, Lottery},
                              .games = 1};
        Tally tally;
        for (; tally.unfinished == 0 && simulation.seed <= 20; ++simulation.seed)
            tally = simulate(simulation);
        QCOMPARE(tally.games, 1);
        QCOMPARE(tally.unfinished, 1);
        QCOMPARE(tally.draws + tally.wins(geese) + tally.wins({Falcon}), 0);
    }

    void noProposedDeckHasAForcedWin()
    {
        for (const Style style : allStyles) {
            for (const DeckKind kind : allDeckKinds) {
                for (int players = 4; players <= maxPartySize; ++players) {
                    const Deck deck = proposedDeck(players, style, kind);
                    QVERIFY2(!firstRoundWinner({deck.cards(), withStyle({}, style)}),
                             QByteArray::number(players));
                }
            }
        }
    }

    /// With other seeds than the search's. It fails if the bots change and the decks do not.
    void thePartyDecksForEightMakeAGoodGame()
    {
        for (const DeckKind kind : allDeckKinds) {
            const Tally tally = simulate({.deck = proposedDeck(8, Style::Party, kind),
                                          .rules = withStyle({}, Style::Party),
                                          .games = 400,
                                          .seed = 8});
            // With no lone role, that is from 45% to 62% for the geese.
            QVERIFY(std::abs(tally.share(tally.wins(geese) - tally.wins(ducks)) - 0.07) <= 0.17);
            QVERIFY(tally.share(tally.wins(geese) + tally.wins(ducks) + tally.draws) >= 0.7);
            QVERIFY(tally.pace().overInRoundOne <= 0.15);
        }
    }

    void intervalsAreWilsons()
    {
        const Tally tally{.games = 100};
        QVERIFY(std::abs(tally.interval(50).low - 0.4038) < 1e-4);
        QVERIFY(std::abs(tally.interval(0).high - 0.0370) < 1e-4);
    }
};

const bool hasSimulationTest = addSuite<SimulationTest>("simulation_test");

} // namespace fowl::test

#include "simulation_test.moc"

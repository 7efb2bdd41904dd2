// Times the simulator, a sharp bot's decisions and the balance meter.

#include "measure.h"
#include "model/proposed_deck.h"
#include "setup/balance_meter.h"
#include "simulation/bot_seats.h"
#include "simulation/simulation.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QThread>

#include <cstdio>

namespace fowl::benchmark {

namespace {

constexpr int botRuns = 5;

void timeLottery()
{
    const Simulation simulation{.deck = {{Role::Duck, 2}, {Role::Goose, 6}},
                                .skillBySide = {Skill::Lottery, Skill::Lottery, Skill::Lottery},
                                .games = 100'000};
    QList<double> rates;
    for (int run = 0; run < botRuns; ++run) {
        QElapsedTimer timer;
        timer.start();
        const Tally tally = simulate(simulation, {}, 1);
        rates << 1000 * static_cast<double>(tally.games) / millisecondsOf(timer);
    }
    std::printf("Lottery, 8 players, one core: %.0f games a second (median of %d runs)\n",
                median(rates), botRuns);
}

/// A line of talk counts as one decision, however many bots chose silence before it.
void timeDecisions()
{
    constexpr int games = 50;
    QList<double> times;
    for (quint64 seed = 1; seed <= games; ++seed) {
        // Named ballots give a bot the most to weigh.
        Setup setup{proposedDeck(maxPartySize, Style::Classic, DeckKind::Mixed).cards(),
                    {.votes = VoteDisplay::Named}};
        Random(seed).shuffle(setup.roles);
        Game game(setup);
        BotSeats bots(game, BotLevel::Sharp, seed);
        while (!game.isOver() && game.round() <= Simulation::lastRound) {
            QElapsedTimer timer;
            timer.start();
            const Action action = bots.nextAction(game).value();
            if (game.question().ability || game.question().stage == Stage::Discussion)
                times << millisecondsOf(timer);
            game.apply(action);
        }
    }
    std::printf("Sharp bots, 20 players, %d games: median decision %.3f ms, slowest %.2f ms\n",
                games, median(times), std::ranges::max(times));
}

void timeMeter()
{
    QList<double> first;
    QList<double> last;
    for (int run = 0; run < botRuns; ++run) {
        SystemClock clock;
        BalanceMeter meter(clock);
        QEventLoop loop;
        QElapsedTimer timer;
        QObject::connect(&meter, &BalanceMeter::changed, &loop, [&] {
            const std::int64_t games = meter.tally().value_or(Tally()).games;
            if (games > 0 && first.size() == run)
                first << millisecondsOf(timer);
            if (games == BalanceMeter::gamesWanted)
                loop.quit();
        });
        timer.start();
        meter.measure(proposedDeck(8, Style::Classic, DeckKind::Mixed), {});
        loop.exec();
        last << millisecondsOf(timer);
    }
    std::printf("Meter, 8 players, %d cores: first figure %.0f ms, %d games %.0f ms (medians)\n",
                QThread::idealThreadCount(), median(first), BalanceMeter::gamesWanted,
                median(last));
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        fowl::benchmark::timeLottery();
        fowl::benchmark::timeDecisions();
        fowl::benchmark::timeMeter();
    } catch (const std::exception &error) {
        qFatal("%s", error.what());
    }
    return 0;
}

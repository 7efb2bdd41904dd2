#include "simulation/simulation.h"

#include "simulation/bot_seats.h"
#include "simulation/lottery.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace fowl {

namespace {

Action nextAction(const Game &game, BotSeats &bots, Lottery &lottery)
{
    const Question &question = game.question();
    if (!question.ability) {
        const std::optional<Say> line = bots.nextLine(game);
        return line ? Action(*line) : Proceed{};
    }
    // Suspicions, hunches and trust have no bearing on who wins.
    const bool matters = isRoleAbility(*question.ability) || question.ability == Ability::Vote ||
                         question.ability == Ability::Chore;
    if (!matters)
        return Choose{*question.seat, {}};
    const std::optional<Action> answer = bots.answer(game);
    return answer ? *answer : Choose{*question.seat, lottery.pick(game)};
}

void playOne(const Simulation &simulation, std::int64_t index, Tally &tally)
{
    Random random(
        Random(Random(simulation.seed).next() + static_cast<std::uint64_t>(index)).next());
    Setup setup{simulation.deck.cards(), simulation.rules};
    random.shuffle(setup.roles);

    std::vector<std::optional<BotLevel>> levels(setup.roles.size());
    for (std::size_t seat = 0; seat < levels.size(); ++seat) {
        const Skill skill =
            simulation.skillBySide[static_cast<std::size_t>(sideOf(setup.roles[seat]))];
        if (skill != Skill::Lottery)
            levels[seat] = skill == Skill::Sharp ? BotLevel::Sharp : BotLevel::Casual;
    }
    BotSeats bots(std::move(levels), random.next());
    Lottery lottery(random.next());

    Game game(std::move(setup));
    while (!game.isOver() && game.round() <= Simulation::lastRound) {
        if (game.apply(nextAction(game, bots, lottery)).refusal)
            break;
    }
    ++tally.games;
    if (!game.isOver())
        ++tally.unfinished;
    else if (const auto winner = game.winner())
        ++tally.winsByEmblem[codeOf(winner->emblem)];
    else
        ++tally.draws;
}

} // namespace

Tally simulate(const Simulation &simulation, const Progress &progress, int threads)
{
    // Small enough to stop promptly, and large enough that the threads seldom meet.
    const bool anyoneThinks = std::ranges::count(simulation.skillBySide, Skill::Sharp) > 0;
    const std::int64_t batchSize = anyoneThinks ? 2 : 256;

    Tally total;
    std::mutex mutex;
    std::atomic<std::int64_t> nextGame = 0;
    std::atomic<bool> stopped = false;
    const auto work = [&] {
        while (!stopped) {
            const std::int64_t first = nextGame.fetch_add(batchSize);
            if (first >= simulation.games)
                return;
            Tally batch;
            for (auto index = first; index < std::min(first + batchSize, simulation.games); ++index)
                playOne(simulation, index, batch);
            const std::scoped_lock lock(mutex);
            total += batch;
            if (progress && !progress(total))
                stopped = true;
        }
    };

    const int count = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::thread> helpers;
    for (int started = 1; started < count; ++started)
        helpers.emplace_back(work);
    work();
    for (std::thread &helper : helpers)
        helper.join();
    return total;
}

} // namespace fowl

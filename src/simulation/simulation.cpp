#include "simulation/simulation.h"

#include "simulation/bot_seats.h"
#include "simulation/lottery.h"

#include <atomic>
#include <mutex>
#include <new>
#include <thread>

namespace fowl {

namespace {

/// Suspicions, hunches and trust have no bearing on who wins.
bool bearsOnResult(Ability ability)
{
    return !isDecoy(ability);
}

Action nextAction(const Game &game, BotSeats &bots, Lottery &lottery)
{
    const Question &question = game.question();
    if (question.ability && !bearsOnResult(*question.ability))
        return Choose{*question.seat, {}};
    const std::optional<Action> action = bots.nextAction(game);
    return action ? *action : Choose{*question.seat, lottery.pick(game)};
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
    setup.seed = random.next();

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

/// The games of a simulation, which any number of threads take in batches.
class Batches
{
public:
    /// The first game of a batch that a thread has taken and not yet counted.
    using InHand = std::optional<std::int64_t>;

    Batches(const Simulation &simulation, const Progress &progress)
        : m_simulation(simulation), m_progress(progress),
          // Small enough to stop promptly, and large enough that the threads seldom meet.
          m_size(std::ranges::count(simulation.skillBySide, Skill::Sharp) > 0 ? 2 : 256)
    {
    }

    /// Plays the batch in hand, if any, and then takes others until none is left.
    void play(InHand &first)
    {
        while (!m_stopped) {
            if (!first)
                first = m_nextGame.fetch_add(m_size);
            if (*first >= m_simulation.games)
                return;
            Tally batch;
            const std::int64_t end = std::min(*first + m_size, m_simulation.games);
            for (std::int64_t index = *first; index < end; ++index)
                playOne(m_simulation, index, batch);
            first.reset();

            const std::scoped_lock lock(m_mutex);
            m_total += batch;
            if (m_progress && !m_progress(m_total))
                m_stopped = true;
        }
    }

    /// Other threads may have used the memory up. The batch then stays in hand.
    void playWhileMemoryLasts(InHand &first)
    {
        try {
            play(first);
        } catch (const std::bad_alloc &) {
            return;
        }
    }

    const Tally &total() const { return m_total; }

private:
    const Simulation &m_simulation;
    const Progress &m_progress;
    const std::int64_t m_size;
    std::atomic<std::int64_t> m_nextGame = 0;
    std::atomic<bool> m_stopped = false;
    std::mutex m_mutex;
    Tally m_total;
};

} // namespace

Tally simulate(const Simulation &simulation, const Progress &progress, int threads)
{
    Batches batches(simulation, progress);
    std::vector<Batches::InHand> hands(
        threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()));

    std::vector<std::thread> helpers;
    for (std::size_t hand = 1; hand < hands.size(); ++hand) {
        try {
            helpers.emplace_back([&, hand] { batches.playWhileMemoryLasts(hands[hand]); });
        } catch (const std::exception &) {
            break; // The system has no more threads to give, or no memory for one.
        }
    }
    batches.playWhileMemoryLasts(hands.front());
    for (std::thread &helper : helpers)
        helper.join();

    // With the memory to itself, this thread plays what the others had to leave.
    for (Batches::InHand &hand : hands)
        batches.play(hand);
    return batches.total();
}

} // namespace fowl

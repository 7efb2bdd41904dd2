#include "simulation/simulation.h"

#include "simulation/bot_seats.h"
#include "simulation/lottery.h"

#include <atomic>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

namespace fowl {

namespace {

Action nextAction(const Game &game, BotSeats &bots, Lottery &lottery)
{
    const Question &question = game.question();
    if (question.ability && isDecoy(*question.ability)) // It has no bearing on who wins.
        return Choose{*question.seat, {}};
    const std::optional<Action> action = bots.nextAction(game);
    return action ? *action : Choose{*question.seat, lottery.pick(game)};
}

void countAlibis(const Game &game, Tally &tally)
{
    for (int round = 1; round <= std::ssize(game.nights()); ++round) {
        const Whereabouts &night = game.nights()[round - 1];
        const auto given = eventsOfKind<AlibisGiven>(game.index().eventsOf(round, game.log()));
        const auto count = [&](std::optional<Seat> killer) {
            if (killer && !given.empty()) {
                ++tally.trails;
                tally.falseAlibis +=
                    given.front().places.placeOf(*killer) != night.places.placeOf(*killer);
            }
        };
        count(night.elderKiller);
        for (const Death &death : game.deaths()) {
            if (death.round == round && death.demise != Demise::Revenge)
                count(death.killer);
        }
    }
}

/// Plays a game to its end, and adds its pace and its first exile to the tally.
void playOut(Game &game, BotSeats &bots, Lottery &lottery, Tally &tally)
{
    std::optional<int> deadBeforeTalk;
    bool hasVoted = false;
    bool hasExiled = false;
    while (!game.isOver() && game.round() <= Simulation::lastRound) {
        const Question &question = game.question();
        tally.paceSums.handOffs += question.beginsTurn && !question.isPublic();
        if (question.stage == Stage::Discussion && !deadBeforeTalk)
            deadBeforeTalk = game.birds().dead().size();

        const Outcome outcome = game.apply(nextAction(game, bots, lottery));
        if (outcome.refusal)
            break;
        for (const Event &event : outcome.events) {
            const auto *vote = std::get_if<VoteHeld>(&event);
            if (vote && !std::exchange(hasVoted, true) && vote->exiled)
                ++tally.firstExiles[*vote->exiled];
            if (vote && vote->exiled && !std::exchange(hasExiled, true)) {
                ++tally.gamesWithExile;
                tally.duckExiledFirst += vote->wasDuck;
            }
        }
    }
    countAlibis(game, tally);
    tally.paceSums.rounds += std::min(game.round(), Simulation::lastRound);
    tally.paceSums.overInRoundOne += game.isOver() && game.round() == 1;
    tally.paceSums.deadBeforeTalk += deadBeforeTalk.value_or(game.birds().dead().size());
}

void playOne(const Simulation &simulation, std::int64_t index, Tally &tally)
{
    Random random(
        Random(Random(simulation.seed).next() + static_cast<std::uint64_t>(index)).next());
    Setup setup{simulation.deck.cards(), simulation.rules};
    random.shuffle(setup.roles);
    if (simulation.from)
        setup = simulation.from->setup();

    std::vector<std::optional<BotLevel>> levels(setup.roles.size());
    for (std::size_t seat = 0; seat < levels.size(); ++seat) {
        const Skill skill =
            simulation.skillBySide[static_cast<std::size_t>(sideOf(setup.roles[seat]))];
        if (skill != Skill::Lottery)
            levels[seat] = skill == Skill::Sharp ? BotLevel::Sharp : BotLevel::Casual;
    }
    BotSeats bots(levels, random.next());
    Lottery lottery(random.next());
    if (!simulation.from)
        setup.seed = random.next();

    Game game(std::move(setup));
    if (simulation.from) {
        for (const Action &action : simulation.from->actions)
            game.apply(action);
    }
    playOut(game, bots, lottery, tally);
    if (simulation.onGame)
        simulation.onGame(index, game);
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

#pragma once

#include "model/deck.h"
#include "model/record.h"
#include "model/tally.h"

#include <functional>

namespace fowl {

class Game;

/// Who plays a side in a simulation. A side of lottery players votes by the lot and never speaks.
enum class Skill : std::uint8_t { Lottery, Casual, Sharp };

struct Simulation {
    /// A game that passes this round is stopped, and counted as unfinished.
    static constexpr int lastRound = 100;

    Deck deck; ///< With the rules, one that can begin.
    HouseRules rules;
    std::array<Skill, 3> skillBySide{Skill::Sharp, Skill::Sharp, Skill::Sharp};
    std::int64_t games = 1000;
    std::uint64_t seed = 1;
    /// An unfinished game that replays. Every game then goes on from it, with its deal and rules.
    std::optional<GameRecord> from;
    /// Is handed each game at its end, with its number from 0, by several threads at once.
    std::function<void(std::int64_t, const Game &)> onGame;

    Skill &skillOf(Side side) { return skillBySide[static_cast<std::size_t>(side)]; }
};

/// Is told the tally so far, by one thread at a time. Returning false stops the simulation.
using Progress = std::function<bool(const Tally &)>;

/// Plays real games through the core. Each has a seed of its own, so the result is the same on any
/// number of threads. 0 threads means one for each core. If the system refuses some, it makes do
/// with the rest, or with the calling thread alone.
Tally simulate(const Simulation &simulation, const Progress &progress = {}, int threads = 0);

} // namespace fowl

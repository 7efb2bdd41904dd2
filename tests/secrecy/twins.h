#pragma once

#include "model/record.h"
#include "model/style.h"

#include <array>
#include <optional>

namespace fowl::test {

/// Two games with one deck, different deals and equal public logs.
struct Twins {
    std::uint64_t seed = 0;
    std::array<GameRecord, 2> games;
    /// How many actions each game has taken at its start, and at each public page after that.
    std::vector<std::array<std::size_t, 2>> stops;
};

/// Searches lap by lap, until the games end or cannot be kept alike. It knows no role by name.
///
/// One seat keeps its card and makes the same picks in both games, and so does its flock. That
/// gives most pairs a player who should be unable to tell them apart.
std::optional<Twins> findTwins(std::uint64_t seed, int maxPlayers, Style style = Style::Classic);

} // namespace fowl::test

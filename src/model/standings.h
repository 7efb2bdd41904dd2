#pragma once

#include "model/record.h"

#include <span>
#include <string>

namespace fowl {

/// One player's results over several games.
struct Standing {
    std::string name;
    int points = 0; ///< One for a win, and two for winning a short case against the geese.
    int games = 0;
    int wins = 0;
    int awards = 0;

    bool operator==(const Standing &) const = default;
};

/// Most points first, then most awards. Players are told apart by name.
std::vector<Standing> standingsOf(std::span<const Recap> games);

inline constexpr int casesInAMatch = 5;

/// The cases so far of the match that the last game belongs to: short cases in a row, among the
/// same players. Empty if that game is no short case.
std::span<const Recap> matchOf(std::span<const Recap> evening);

} // namespace fowl

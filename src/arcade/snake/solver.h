#pragma once

#include "arcade/snake/trail.h"

namespace fowl::snake {

inline constexpr int widestSolvable = 9;

/// Moves that fill the rest of the board, or nothing if there are none. The answer is exact, and
/// the time is bounded by the board's size however hard the position is.
/// Throws std::invalid_argument for a board of more than widestSolvable columns.
std::optional<std::vector<Direction>> solve(const Trail &trail);

} // namespace fowl::snake

#pragma once

#include "arcade/snake/arena.h"

namespace fowl::snake {

/// Where the computer steers a snake: to the fish by the shortest way, but not into a space too
/// small for it, nor to a cell that another head can reach. It sees only what a player sees.
Direction computersWay(const Arena &arena, int player);

/// For each cell, the moves that it takes to get there from the start, or -1 if there is no way.
std::vector<int> distancesFrom(Cell start, Grid grid, const std::vector<bool> &taken);

} // namespace fowl::snake

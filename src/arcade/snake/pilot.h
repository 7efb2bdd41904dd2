#pragma once

#include "arcade/snake/arena.h"

namespace fowl::snake {

/// Where the computer steers a snake: to the fish by the shortest way, as long as that leaves it
/// room which no other head can reach first. It sees only what a player sees.
Direction computersWay(const Arena &arena, int player);

/// For each cell, the moves that it takes to get there from the start, or -1 if there is no way.
std::vector<int> distancesFrom(Cell start, Grid grid, const std::vector<bool> &taken);

} // namespace fowl::snake

#include "arcade/snake/pilot.h"

#include <algorithm>
#include <tuple>

namespace fowl::snake {

Direction computersWay(const Arena &arena, int player)
{
    const Grid grid = arena.grid();
    const Snake &self = arena.snakes()[player];
    const std::vector<bool> taken = arena.takenCells();

    const auto merit = [&](Direction way) {
        const Cell cell = self.head().next(way);
        if (!grid.contains(cell) || taken[grid.indexOf(cell)])
            return std::tuple(0, false, 0, way == self.heading);
        const std::vector<int> distances = distancesFrom(cell, grid, taken);
        const auto room = std::ranges::count_if(distances, [](int moves) { return moves >= 0; });
        const bool isContested = std::ranges::any_of(arena.snakes(), [&](const Snake &other) {
            return &other != &self && !other.hasCrashed() && other.head().directionTo(cell);
        });
        const int toFood = distances[grid.indexOf(arena.food().value_or(cell))];
        return std::tuple(static_cast<int>(std::min(room, 2 * std::ssize(self.body))), !isContested,
                          toFood < 0 ? -grid.area() : -toFood, way == self.heading);
    };
    return std::ranges::max(allDirections, {}, merit);
}

std::vector<int> distancesFrom(Cell start, Grid grid, const std::vector<bool> &taken)
{
    std::vector<int> distances(grid.area(), -1);
    distances[grid.indexOf(start)] = 0;
    std::vector<Cell> reached{start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Cell from = reached[index];
        for (const Direction way : allDirections) {
            const Cell cell = from.next(way);
            if (grid.contains(cell) && !taken[grid.indexOf(cell)] &&
                distances[grid.indexOf(cell)] < 0) {
                distances[grid.indexOf(cell)] = distances[grid.indexOf(from)] + 1;
                reached.push_back(cell);
            }
        }
    }
    return distances;
}

} // namespace fowl::snake

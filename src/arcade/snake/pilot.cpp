#include "arcade/snake/pilot.h"

#include <algorithm>
#include <tuple>

namespace fowl::snake {

namespace {

/// For each cell, the fewest moves in which another snake's head can be there.
std::vector<int> rivalsDistances(const Arena &arena, const Snake &self,
                                 const std::vector<bool> &taken)
{
    const Grid grid = arena.grid();
    std::vector<int> nearest(grid.area(), grid.area());
    for (const Snake &rival : arena.snakes()) {
        if (&rival == &self || rival.hasCrashed())
            continue;
        const std::vector<int> distances = distancesFrom(rival.head(), grid, taken);
        for (int index = 0; index < grid.area(); ++index) {
            if (distances[index] >= 0)
                nearest[index] = std::min(nearest[index], distances[index]);
        }
    }
    return nearest;
}

} // namespace

Direction computersWay(const Arena &arena, int player)
{
    const Grid grid = arena.grid();
    const Snake &self = arena.snakes()[player];
    const std::vector<bool> taken = arena.takenCells();
    const std::vector<int> rivals = rivalsDistances(arena, self, taken);
    const int enoughRoom = 2 * static_cast<int>(self.body.size());

    const auto merit = [&](Direction way) {
        const Cell cell = self.head().next(way);
        if (!grid.contains(cell) || taken[grid.indexOf(cell)])
            return std::tuple(-1, 0, way == self.heading);
        // Its room is what it can reach before any rival.
        const std::vector<int> distances = distancesFrom(cell, grid, taken);
        int room = 0;
        for (int index = 0; index < grid.area(); ++index)
            room += distances[index] >= 0 && distances[index] + 1 < rivals[index] ? 1 : 0;
        const int toFood = distances[grid.indexOf(arena.food().value_or(cell))];
        return std::tuple(std::min(room, enoughRoom), toFood < 0 ? -grid.area() : -toFood,
                          way == self.heading);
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

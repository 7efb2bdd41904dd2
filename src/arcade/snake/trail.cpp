#include "arcade/snake/trail.h"

#include <algorithm>

namespace fowl::snake {

Trail::Trail(Grid grid, Cell start, std::vector<Cell> rocks)
    : m_grid(grid), m_rocks(std::move(rocks)), m_path{start}, m_taken(grid.area())
{
    m_taken[grid.indexOf(start)] = true;
    for (const Cell rock : m_rocks)
        m_taken[grid.indexOf(rock)] = true;
}

bool Trail::isFree(Cell cell) const
{
    return m_grid.contains(cell) && !m_taken[m_grid.indexOf(cell)];
}

bool Trail::canMove() const
{
    return std::ranges::any_of(
        allDirections, [this](Direction direction) { return isFree(head().next(direction)); });
}

bool Trail::move(Direction direction)
{
    const Cell ahead = head().next(direction);
    if (!isFree(ahead))
        return false;
    m_path.push_back(ahead);
    m_taken[m_grid.indexOf(ahead)] = true;
    return true;
}

void Trail::shortenTo(int wanted)
{
    for (; length() > std::max(wanted, 1); m_path.pop_back())
        m_taken[m_grid.indexOf(head())] = false;
}

void TrailGame::command(Direction direction)
{
    if (isOver())
        return;
    if (!m_trail.move(direction))
        m_state = State::Crashed;
    else if (m_trail.isFull())
        m_state = State::Won;
    else if (!m_trail.canMove())
        m_state = State::Stuck;
}

} // namespace fowl::snake

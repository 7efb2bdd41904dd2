#pragma once

#include "arcade/snake/grid.h"

#include <vector>

namespace fowl::snake {

/// A board with rocks, and a snake on it that fills every cell it visits.
class Trail
{
public:
    Trail(Grid grid, Cell start, std::vector<Cell> rocks = {});

    Grid grid() const { return m_grid; }
    const std::vector<Cell> &rocks() const { return m_rocks; }
    /// From the start to the head.
    const std::vector<Cell> &path() const { return m_path; }
    Cell head() const { return m_path.back(); }
    int length() const { return static_cast<int>(m_path.size()); }
    /// The length of a snake that fills the board.
    int fullLength() const { return m_grid.area() - static_cast<int>(m_rocks.size()); }

    /// On the board, and neither a rock nor filled.
    bool isFree(Cell cell) const;
    bool isFull() const { return length() == fullLength(); }
    bool canMove() const;

    /// False, and nothing moves, unless the cell ahead is free.
    bool move(Direction direction);
    /// Takes moves back until the snake is this long. The start always stays.
    void shortenTo(int wanted);

private:
    Grid m_grid;
    std::vector<Cell> m_rocks;
    std::vector<Cell> m_path;
    std::vector<bool> m_taken;
};

/// The Trail mode: an empty 5×5 board, and no second chances.
class TrailGame
{
public:
    enum class State : std::uint8_t { Playing, Crashed, Stuck, Won };

    const Trail &trail() const { return m_trail; }
    State state() const { return m_state; }
    bool isOver() const { return m_state != State::Playing; }

    /// Does nothing once the game is over.
    void command(Direction direction);

private:
    Trail m_trail{{5, 5}, {0, 0}};
    State m_state = State::Playing;
};

} // namespace fowl::snake

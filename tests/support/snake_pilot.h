#pragma once

#include "arcade/snake/grid.h"

#include <Qt>

namespace fowl::test {

/// The way on along a ring through every cell, on which a lone snake never crashes. The board needs
/// an even number of rows, and the snake must start in an odd one.
inline snake::Direction tourFrom(snake::Cell cell, snake::Grid grid)
{
    using enum snake::Direction;
    if (cell.x == 0 && cell.y < grid.rows - 1)
        return Down;
    if (cell.y % 2 == 1)
        return cell.x == grid.columns - 1 ? Up : Right;
    return cell.x == 1 && cell.y > 0 ? Up : Left;
}

inline Qt::Key arrowFor(snake::Direction direction)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    return arrows[static_cast<std::size_t>(direction)];
}

} // namespace fowl::test

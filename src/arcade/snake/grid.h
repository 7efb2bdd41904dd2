#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace fowl::snake {

/// Clockwise.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr Direction opposite(Direction direction)
{
    return allDirections[(static_cast<std::size_t>(direction) + 2) % allDirections.size()];
}

/// What w, a, s and d mean, in either case.
constexpr std::optional<Direction> directionOfLetter(char32_t letter)
{
    for (std::size_t index = 0; index < allDirections.size(); ++index) {
        if (letter == U"wdsa"[index] || letter == U"WDSA"[index])
            return allDirections[index];
    }
    return std::nullopt;
}

/// Counted from the top left corner.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell &) const = default;

    constexpr Cell next(Direction direction) const
    {
        return {x + (direction == Direction::Right) - (direction == Direction::Left),
                y + (direction == Direction::Down) - (direction == Direction::Up)};
    }

    /// Nothing, unless the other cell is a neighbour.
    constexpr std::optional<Direction> directionTo(Cell other) const
    {
        for (const Direction direction : allDirections) {
            if (next(direction) == other)
                return direction;
        }
        return std::nullopt;
    }
};

/// The size of a board.
struct Grid {
    int columns = 0;
    int rows = 0;

    bool operator==(const Grid &) const = default;

    constexpr int area() const { return columns * rows; }
    constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    }
    /// Cells are numbered in reading order.
    constexpr int indexOf(Cell cell) const { return cell.y * columns + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % columns, index / columns}; }
};

} // namespace fowl::snake

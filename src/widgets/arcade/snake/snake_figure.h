#pragma once

#include "arcade/snake/grid.h"

#include <QColor>

#include <vector>

class QPainter;

namespace fowl::snake {

/// A snake as it is drawn, anywhere along a track of cells. A place on the track is an index into
/// it: 2 is halfway through the third cell, and 2.5 the edge between that and the fourth.
struct SnakeFigure {
    enum class Mood : std::uint8_t { Calm, Hungry, Happy, Dizzy };

    /// How far a head goes into the cell that it runs against.
    static constexpr double bumpDepth = 0.3;

    /// The main colour of a player's snake.
    static QColor colourOf(int player);

    /// One unit of the painter is one cell.
    void paint(QPainter &painter) const;

    std::vector<Cell> track; ///< Each cell is a neighbour of the one before.
    double tail = 0;         ///< The tip trails straight behind this place, by most of a cell.
    double neck = 0;         ///< The head sticks out straight ahead of this place, by a cell.
    double swim = 0;         ///< The phase of the wave that runs down the body.
    int player = 0;          ///< Picks the colours.
    Mood mood = Mood::Calm;
};

} // namespace fowl::snake

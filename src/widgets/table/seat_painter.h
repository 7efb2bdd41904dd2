#pragma once

#include "widgets/table/pond_shore.h"
#include "widgets/table/seating.h"

namespace fowl {

class Canvas;
class FittedText;

/// Paints one seat of the pond: the bird, its name, and what is beside it.
class SeatPainter
{
public:
    SeatPainter(Canvas &canvas, const Seating &seating, Seat seat, const SeatPlace &place);

    void paint(const FittedText &name) const;

private:
    void paintBird() const;
    void paintSleep() const;
    void paintName(const FittedText &name) const;
    void paintPin(const PondPin &pin) const;
    void paintToken() const;
    void paintDisc(const QRect &box, QColor colour, const Sprite &art) const;

    Canvas &m_canvas;
    const Seating &m_seating;
    Seat m_seat;
    const SeatPlace &m_place;
    bool m_isAlive;
};

} // namespace fowl

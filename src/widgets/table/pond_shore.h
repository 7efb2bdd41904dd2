#pragma once

#include "model/seat.h"

#include <QList>
#include <QPolygonF>
#include <QRect>

namespace fowl {

/// Where the parts of one seat lie, in units.
struct SeatPlace {
    QRect box;
    QRect bird;
    QRect name;
    QRect bubble; ///< Up on the left of the bird.
    QRect pin;    ///< Below that.
    QRect token;  ///< On its right: a sign, a ghost's ballot or a count of votes.
    int nameSize = 0;
};

/// The geometry of the pond: seats spread clockwise from the top, and the ways between them.
class PondShore
{
public:
    static constexpr QMargins namePadding{8, 3, 8, 3};

    PondShore() = default;
    PondShore(QSize area, int seatCount);

    QSize area() const { return m_area; }
    const QList<SeatPlace> &places() const { return m_places; }
    /// A curve from one bird to another, which goes round the obstacle if it can.
    QPolygonF way(Seat from, Seat to, const QRectF &obstacle) const;

private:
    QSize m_area;
    QList<SeatPlace> m_places;
};

} // namespace fowl

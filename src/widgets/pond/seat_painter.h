#pragma once

#include "widgets/kit/scale.h"
#include "widgets/pond/pond_layout.h"
#include "widgets/pond/seating.h"

namespace fowl {

class FittedText;

/// Paints one seat of the pond: the bird, its name, its badges and its tokens.
class SeatPainter
{
public:
    /// Under the name of a bird that is out.
    static constexpr QColor greyPlate{0x55, 0x59, 0x6b};

    SeatPainter(QPainter &painter, Scale scale, const Seating &seating, const PondLayout &layout,
                Seat seat);

    /// A bird that lags behind its spot faces the way that it swims.
    void paint(const FittedText &name, QPointF lag) const;
    void paintTokens(const FittedText &name) const;
    static void paintPlate(QPainter &painter, const FittedText &name, const SeatSpot &spot,
                           QColor plate, QColor letters);
    /// A bird's head and hat, for where all of it would be too small.
    static void paintHead(QPainter &painter, Scale scale, Plumage plumage, const QRectF &box);

private:
    void paintBird(QPointF lag) const;
    void paintBadges() const;
    void paintDisc(const QRect &box, QColor colour, const Sprite &art) const;
    void paintAlarm(const QRectF &box) const;
    int widthOf(const PondToken &token, int height) const;
    void paintToken(const PondToken &token, const QRect &box) const;

    QPainter &m_painter;
    Scale m_scale;
    const Seating &m_seating;
    const PondLayout &m_layout;
    Seat m_seat;
    const SeatSpot &m_spot;
};

} // namespace fowl

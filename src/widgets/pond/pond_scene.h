#pragma once

#include "widgets/kit/fitted_text.h"
#include "widgets/kit/scale.h"
#include "widgets/pond/pond_layout.h"
#include "widgets/pond/seating.h"

#include <QPixmap>

#include <vector>

namespace fowl {

/// Paints a seating, on any painter that works in units. It holds what stays the same from frame
/// to frame: the layout, the lettering and a picture of the water.
class PondScene
{
public:
    PondScene(const Seating &seating, QSize area, Scale scale);

    /// Whether it can paint this seating too.
    bool suits(const Seating &seating, QSize area, Scale scale) const;
    void paint(QPainter &painter, const Seating &seating, SeatSet hovered = {},
               SeatSet focused = {});

    const PondLayout &layout() const { return m_layout; }
    const FittedText &nameOf(Seat seat) const { return m_lettering[seat]; }

private:
    PondLayout layoutFor(const std::optional<NightMap> &map) const;
    /// Tracks that have come all the way become part of the picture.
    void updateWater(bool areTracksIn);
    void paintWater(QPainter &painter) const;
    void paintTracks(QPainter &painter, qreal tracked) const;
    void paintSigns(QPainter &painter) const;
    void paintBodies(QPainter &painter, qreal found) const;
    void paintConfetti(QPainter &painter, qreal fallen) const;
    /// From a swimming bird's spot to where it has got to.
    QPointF lagOf(const Seating &seating, Seat seat);

    QStringList m_names;
    std::optional<NightMap> m_map;
    std::optional<NightMap> m_mapBefore;
    QSize m_area;
    Scale m_scale;
    PondLayout m_layout;
    std::vector<FittedText> m_lettering;
    // Made when they are first needed.
    QPixmap m_water;
    bool m_hasTracks = false;
    std::optional<PondLayout> m_layoutBefore;
};

} // namespace fowl

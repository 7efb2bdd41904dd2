#pragma once

#include "widgets/pond/night_map.h"

#include <QPainterPath>
#include <QRect>

namespace fowl {

/// Where the parts of one bird lie, from the top down.
struct SeatSpot {
    QRect box;
    QRect bird;
    QRect name;
    QRect tokens;

    /// Beside the bird's head, on the left or the right.
    QRect badge(Qt::Edge side) const;
};

/// The bay of one place, with the birds that are there.
struct Cove {
    QRect box;
    QRect landmark;
    QRect sign;
};

/// The geometry of the pond, in units. Birds are as large as the area lets them be. Without a map
/// they sit round the water, clockwise from the top. With one, the coves lie along the far shore
/// and the near shore, the bodies in the open water between, and the earlier dead on the bank. In
/// a narrow area the coves lie one below another, beside a lane for the tracks.
class PondLayout
{
public:
    static constexpr QMargins namePadding{7, 2, 7, 2};

    /// The longest name is as wide as `nameLength` times the size of its font.
    PondLayout(QSize area, int seatCount, qreal nameLength, const std::optional<NightMap> &map);

    const QRect &area() const { return m_area; }
    int nameSize() const { return m_cell.nameSize; }
    const QList<SeatSpot> &seats() const { return m_seats; }
    /// In the order of the places.
    const QList<Cove> &coves() const { return m_coves; }
    /// In the order of the map's bodies, as are the trails. A body without tracks has an empty one.
    const QList<SeatSpot> &bodies() const { return m_bodies; }
    const QList<QPainterPath> &trails() const { return m_trails; }
    QPainterPath water() const;

    /// The outline of a cove, or of any other patch with a soft, uneven edge.
    static QPainterPath patch(const QRectF &box, qreal roundness = 0.36);

private:
    /// How far a long name may be squeezed.
    struct Lettering {
        int smallest;
        int mostLines;
    };
    /// The measures that all birds share.
    struct Cell {
        int bird = 0;
        int nameSize = 0;
        int nameHeight = 0;
        int token = 0;
        QSize size;

        Cell() = default;
        Cell(int side, const Lettering &lettering, qreal nameLength);
        int landmarkWidth() const;
        SeatSpot spotAt(QPoint centre) const;
    };
    /// The birds of a cove, or with no place those on the bank.
    struct Group {
        std::optional<Place> place;
        SeatSet seats;
    };
    using Shore = QList<Group>;

    // Each says whether all fits at the size of the present cell.
    bool arrangeRing();
    bool arrangeMap(const NightMap &map);
    bool arrangeColumn(const NightMap &map);

    /// The coves in order, and then the bank if anybody is on it.
    Shore groupsOn(const NightMap &map) const;
    int heightOf(const Shore &shore) const;
    int widthOf(const Group &group, int rows) const;
    /// The width that is left over, which is below 0 if the groups need more rows.
    int slackOf(const Shore &shore, int rows) const;
    int rowsOf(const Shore &shore) const;
    void arrangeShore(const Shore &shore, int top);
    void arrangeGrid(SeatSet seats, const QRect &box, int rows);
    void arrangeBodies(const NightMap &map, const QRect &channel);
    QPainterPath trail(const SeatSpot &body, const Cove &cove) const;
    QPainterPath trailDownTheLane(const SeatSpot &body, const Cove &cove) const;

    QRect m_area;
    int m_lane; ///< Its width, or 0 if there is none.
    Cell m_cell;
    QList<SeatSpot> m_seats;
    QList<Cove> m_coves;
    QList<SeatSpot> m_bodies;
    QList<QPainterPath> m_trails;
    QRect m_bank;
};

} // namespace fowl

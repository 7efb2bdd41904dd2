#include "widgets/pond/pond_layout.h"

#include "widgets/kit/fitted_text.h"

#include <QtMath>

#include <algorithm>
#include <numbers>
#include <numeric>
#include <span>

namespace fowl {

namespace {

constexpr int largestBird = 128;
constexpr int smallestBird = 28;
/// Names keep to this size, to be read from across a table, unless the birds would get tiny.
constexpr int nameFromAfar = 20;
constexpr int smallestBirdFromAfar = 48;
/// For a full table with the widest names, nearly all of it on one shore.
constexpr int nameInACrush = 10;

constexpr QMargins banks(14, 14, 14, 10);
constexpr int covePadding = 8;
constexpr int betweenCoves = 18;
constexpr int narrowestChannel = 40;
constexpr int narrowestForShores = 600;
constexpr int laneWidth = 34;
/// Across the water, so that tracks can be seen to creep.
constexpr int leastReach = 260;

/// A point on an oval about the origin, from the top clockwise. A roundness of 1 is an ellipse, and
/// less gives it shoulders.
QPointF ovalPoint(qreal turn, QSizeF radii, qreal roundness)
{
    const qreal angle = 2 * std::numbers::pi * turn;
    const auto bulge = [=](qreal v) { return std::copysign(std::pow(std::abs(v), roundness), v); };
    return {radii.width() * bulge(std::sin(angle)), -radii.height() * bulge(std::cos(angle))};
}

int groupsOf(int count, int each)
{
    return (count + each - 1) / each;
}

} // namespace

QRect SeatSpot::badge(Qt::Edge side) const
{
    const int size = std::max(26, bird.width() * 2 / 5);
    // There is room above the tail, and less above the beak.
    return {side == Qt::LeftEdge ? bird.center().x() - bird.width() / 8 - size
                                 : bird.right() - bird.width() / 12,
            bird.top(), size, size};
}

PondLayout::Cell::Cell(int side, const Lettering &lettering, qreal nameLength)
    : bird(side), nameSize(std::clamp(side * 3 / 10, lettering.smallest, 28)),
      token(std::clamp(side * 9 / 20, 24, 38))
{
    const int padding = namePadding.left() + namePadding.right() + 4;
    const int usual = std::max(side * 3 / 2, lettering.smallest * 9 / 2);
    const int longest = qCeil(nameLength * lettering.smallest);
    const int lines = longest + padding > std::max(usual * 5 / 4, 7 * lettering.smallest)
                          ? lettering.mostLines
                          : 1;
    nameHeight = std::max(nameSize * 4 / 3, lines * lettering.smallest * 5 / 4);
    size = {std::max(usual, padding + (longest + (lines - 1) * lettering.smallest) / lines),
            bird + nameHeight + token + 4};
    size = size / 2 * 2; // Rows and columns are centred, in steps of half a cell.
}

int PondLayout::Cell::landmarkWidth() const
{
    return std::max(84, bird * 3 / 2);
}

SeatSpot PondLayout::Cell::spotAt(QPoint centre) const
{
    QRect box({}, size);
    box.moveCenter(centre);
    const int inset = namePadding.left() + 2;
    return {.box = box,
            .bird = {centre.x() - bird / 2, box.top(), bird, bird},
            .name = {box.left() + inset, box.top() + bird, box.width() - 2 * inset, nameHeight},
            .tokens = {box.left() + 2, box.bottom() - token, box.width() - 4, token}};
}

PondLayout::PondLayout(QSize area, int seatCount, qreal nameLength,
                       const std::optional<NightMap> &map)
    : m_area(QRect({}, area).marginsRemoved(banks)),
      m_lane(map && area.width() < narrowestForShores ? laneWidth : 0), m_seats(seatCount)
{
    for (const auto &[lettering, bird] :
         {std::pair(Lettering{nameFromAfar, 2}, smallestBirdFromAfar),
          {{17, 2}, 40},
          {{FittedText::smallestReadable, 2}, smallestBird},
          {{FittedText::smallestReadable, 3}, smallestBird},
          {{nameInACrush, 2}, smallestBird}}) {
        for (int side = largestBird; side >= bird; side -= 4) {
            m_cell = Cell(side, lettering, nameLength);
            if (map ? (m_lane > 0 ? arrangeColumn(*map) : arrangeMap(*map)) : arrangeRing())
                return;
        }
    }
}

QPainterPath PondLayout::patch(const QRectF &box, qreal roundness)
{
    constexpr int corners = 120;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const QPointF point = ovalPoint((corner + 0.5) / corners, box.size() / 2, roundness);
        const QPointF placed = box.center() + point;
        outline << placed + 3 * QPointF(std::sin(placed.y() / 37), std::sin(placed.x() / 47));
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QPainterPath PondLayout::water() const
{
    QPainterPath water = patch(m_area, m_lane > 0 ? 0.25 : 0.56);
    for (const Cove &cove : m_coves)
        water |= patch(cove.box);
    if (!m_bank.isEmpty())
        water -= patch(m_bank.adjusted(-4, -10, 80, 80), 0.3);
    return water;
}

bool PondLayout::arrangeRing()
{
    constexpr int samples = 360;
    const QSizeF radii = QSizeF(m_area.size() - m_cell.size) / 2;
    const qreal roundness = m_seats.size() > 10 ? 0.4 : 0.75;
    const auto pointAt = [&](qreal sample) {
        return ovalPoint(sample / samples, radii, roundness);
    };

    // Distance is counted in cells, across or down, so that evenly spread cells never overlap.
    QList<qreal> distances{0};
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF step = pointAt(sample) - pointAt(sample - 1);
        distances << distances.last() + std::max(std::abs(step.x()) / m_cell.size.width(),
                                                 std::abs(step.y()) / m_cell.size.height());
    }

    bool fits = true;
    for (Seat seat = 0; seat < m_seats.size(); ++seat) {
        const qreal wanted = distances.last() * (seat + 0.5) / static_cast<qreal>(m_seats.size());
        const auto after = std::ranges::lower_bound(distances, wanted);
        const auto sample = static_cast<qreal>(after - distances.begin());
        const qreal back = (*after - wanted) / (*after - *std::prev(after));
        const QPointF point = pointAt(sample) * (1 - back) + pointAt(sample - 1) * back;
        m_seats[seat] = m_cell.spotAt(m_area.center() + point.toPoint());
        for (Seat other = 0; other < seat; ++other)
            fits = fits && !m_seats[seat].box.intersects(m_seats[other].box);
    }
    return fits;
}

PondLayout::Shore PondLayout::groupsOn(const NightMap &map) const
{
    Shore groups;
    for (const Place place : std::span(allPlaces).first(map.places))
        groups.append({place, map.birds.at(place) - map.victims()});
    Group bank;
    for (Seat seat = 0; seat < m_seats.size(); ++seat) {
        if (!map.birds.placeOf(seat) && !map.victims().contains(seat))
            bank.seats.insert(seat);
    }
    if (!bank.seats.empty())
        groups << bank;
    return groups;
}

bool PondLayout::arrangeMap(const NightMap &map)
{
    const Shore groups = groupsOn(map);
    const Shore farShore = groups.first(groupsOf(map.places, 2));
    const Shore nearShore = groups.sliced(farShore.size());
    const QRect channel = m_area.adjusted(0, heightOf(farShore), 0, -heightOf(nearShore));
    m_coves.clear();
    arrangeShore(farShore, m_area.top());
    arrangeShore(nearShore, channel.bottom());
    arrangeBodies(map, channel);
    return channel.height() >= narrowestChannel && slackOf(farShore, rowsOf(farShore)) >= 0 &&
           slackOf(nearShore, rowsOf(nearShore)) >= 0 &&
           std::ranges::all_of(m_bodies,
                               [&](const SeatSpot &body) { return channel.contains(body.box); });
}

bool PondLayout::arrangeColumn(const NightMap &map)
{
    constexpr int gap = 6;
    const Shore groups = groupsOn(map);
    int top = m_area.bottom();
    bool fits = true;
    for (const Group &group : groups) {
        top -= heightOf({group}) + gap;
        fits = fits && slackOf({group}, rowsOf({group})) >= 0;
    }
    const QRect channel(m_area.topLeft(), QPoint(m_area.right(), top));
    m_coves.clear();
    for (const Group &group : groups) {
        arrangeShore({group}, top + gap);
        top += heightOf({group}) + gap;
    }
    // An elder has no tokens, so their row may hang over.
    const int spare = map.victims().empty() ? m_cell.token : 0;
    arrangeBodies(map, channel.adjusted(0, 0, 0, spare));
    return fits && channel.height() + spare >= m_cell.size.height();
}

int PondLayout::heightOf(const Shore &shore) const
{
    return rowsOf(shore) * m_cell.size.height() + 2 * covePadding;
}

int PondLayout::widthOf(const Group &group, int rows) const
{
    return groupsOf(group.seats.size(), rows) * m_cell.size.width() +
           (group.place ? m_cell.landmarkWidth() + 3 * covePadding : 0);
}

int PondLayout::slackOf(const Shore &shore, int rows) const
{
    int slack = m_area.width() - m_lane + betweenCoves;
    for (const Group &group : shore)
        slack -= widthOf(group, rows) + betweenCoves;
    return slack;
}

int PondLayout::rowsOf(const Shore &shore) const
{
    constexpr int mostRows = 6;
    int rows = 1;
    while (rows < mostRows && slackOf(shore, rows) < 0)
        ++rows;
    return rows;
}

void PondLayout::arrangeShore(const Shore &shore, int top)
{
    const int rows = rowsOf(shore);
    const int share = slackOf(shore, rows) / std::max(1, static_cast<int>(shore.size()));
    const int growth = m_lane > 0 ? share : std::min(share, m_cell.bird / 2);
    int left = m_area.left() + m_lane;
    for (const Group &group : shore) {
        const QRect box(left + (share - growth) / 2, top, widthOf(group, rows) + growth,
                        rows * m_cell.size.height() + 2 * covePadding);
        left += widthOf(group, rows) + share + betweenCoves;
        if (!group.place) {
            m_bank = box;
            arrangeGrid(group.seats, box, rows);
            continue;
        }

        // A landmark stands at the outer end of its cove.
        const bool isOnTheRight = shore.size() > 1 && &group == &shore.last();
        const int side = m_cell.landmarkWidth();
        const int inset =
            covePadding * 3 / 2 + (m_lane > 0 ? 0 : growth / (group.seats.empty() ? 2 : 4));
        const int signHeight = m_cell.nameSize * 3 / 2;
        const int height = std::min(side, m_cell.size.height() - signHeight);
        const QRect landmark(isOnTheRight ? box.right() - inset - side : box.left() + inset,
                             box.center().y() - (height + signHeight) / 2, side, height);
        m_coves.append({box, landmark, {landmark.left(), landmark.bottom(), side, signHeight}});
        const int taken = side + covePadding;
        arrangeGrid(group.seats,
                    isOnTheRight ? box.adjusted(0, 0, -taken, 0) : box.adjusted(taken, 0, 0, 0),
                    rows);
    }
}

void PondLayout::arrangeGrid(SeatSet seats, const QRect &box, int rows)
{
    const int columns = groupsOf(seats.size(), rows);
    int index = 0;
    for (const Seat seat : seats) {
        const int row = index / columns;
        const int inRow = std::min(columns, seats.size() - row * columns);
        const QPoint halves(2 * (index % columns) - inRow + 1,
                            2 * row - groupsOf(seats.size(), columns) + 1);
        m_seats[seat] = m_cell.spotAt(box.center() + QPoint(halves.x() * m_cell.size.width() / 2,
                                                            halves.y() * m_cell.size.height() / 2));
        ++index;
    }
}

void PondLayout::arrangeBodies(const NightMap &map, const QRect &channel)
{
    const auto count = static_cast<int>(map.bodies.size());
    const auto coveOf = [&](int body) {
        const std::optional<Place> place = map.bodies[body].tracksTo;
        return place ? &m_coves[static_cast<int>(*place)] : nullptr;
    };
    // Each lies on the side that its tracks go to, so that they seldom cross.
    QList<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int body) {
        return (coveOf(body) ? coveOf(body)->landmark : channel).center().x();
    });

    const int columns = std::clamp(channel.width() / m_cell.size.width(), 1, std::max(1, count));
    const int pitch = std::min(channel.width() / columns, m_cell.size.width() * 4 / 3);
    // A lone body lies well away from the end of its tracks, so that they need not turn back.
    QPoint middle = channel.center();
    if (const Cove *cove = count == 1 && m_lane == 0 ? coveOf(0) : nullptr) {
        const int end = cove->sign.center().x();
        const int reach = std::max(std::abs(middle.x() - end), leastReach + m_cell.bird);
        middle.setX(std::clamp(end + (end < middle.x() ? reach : -reach),
                               channel.left() + pitch / 2, channel.right() - pitch / 2));
    }
    m_bodies.resize(count);
    m_trails.resize(count);
    for (int index = 0; index < count; ++index) {
        const int body = order[index];
        const int down = 2 * (index / columns) - groupsOf(count, columns) + 1;
        m_bodies[body] =
            m_cell.spotAt(middle + QPoint((2 * (index % columns) - columns + 1) * pitch / 2,
                                          down * m_cell.size.height() / 2));
        if (const std::optional<Seat> seat = map.bodies[body].seat)
            m_seats[*seat] = m_bodies[body];
        if (const Cove *cove = coveOf(body))
            m_trails[body] =
                m_lane > 0 ? trailDownTheLane(m_bodies[body], *cove) : trail(m_bodies[body], *cove);
    }
}

/// It ends at the landmark, so that it points at no one bird.
QPainterPath PondLayout::trail(const SeatSpot &body, const Cove &cove) const
{
    const QPointF middle = body.bird.center() + QPoint(0, m_cell.bird / 5);
    const bool goesUp = cove.box.top() < body.box.top();
    const QPointF end(cove.sign.center().x(),
                      goesUp ? cove.sign.bottom() + 18 : cove.landmark.top() - 10);
    // Where the cove is close they go out and come back, on the side that has more room.
    const qreal goal = std::abs(end.x() - middle.x()) > m_cell.bird ? end.x() : m_area.center().x();
    const qreal way = goal < middle.x() ? -1 : 1;
    const QPointF start = middle + QPointF(way * m_cell.bird * 0.9, 0);
    const qreal reach = way * (end.x() - start.x());
    // They swing away before they turn in.
    const qreal swing = m_cell.size.height() * (goesUp ? 0.45 : -0.3);
    const qreal detour = std::max(0.0, leastReach - reach);

    const auto afloat = [this](QPointF point) {
        return QPointF(std::clamp<qreal>(point.x(), m_area.left(), m_area.right()), point.y());
    };

    QPainterPath path(start);
    path.cubicTo(afloat(start + QPointF(way * (reach + detour) / 2, -swing * 0.6)),
                 afloat({end.x() + way * detour, start.y() + swing * 1.6}), end);
    return path;
}

QPainterPath PondLayout::trailDownTheLane(const SeatSpot &body, const Cove &cove) const
{
    constexpr qreal bend = 30;
    const QPointF start = body.bird.center() + QPoint(-m_cell.bird, m_cell.bird / 5);
    const QPointF end(cove.landmark.left(), cove.landmark.center().y());
    const qreal lane = m_area.left() + m_lane / 3.0;
    QPainterPath path(start);
    path.lineTo(lane + bend, start.y());
    path.quadTo(lane, start.y(), lane, start.y() + bend);
    path.lineTo(lane, std::max(start.y() + bend, end.y() - bend));
    path.quadTo({lane, end.y()}, end);
    return path;
}

} // namespace fowl

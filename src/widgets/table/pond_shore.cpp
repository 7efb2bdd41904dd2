#include "widgets/table/pond_shore.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace fowl {

namespace {

constexpr QSizeF designSize(1280, 668);
/// Keeps the birds off the far bank and the reeds.
constexpr QMargins banks(28, 30, 28, 4);
constexpr int mostLargeSeats = 12;

/// A point on an oval with squarish shoulders, which leave room for the panel in the middle.
QPointF shorePoint(qreal turn, QSizeF radii)
{
    const qreal angle = 2 * std::numbers::pi * turn;
    const auto bulge = [](qreal v) { return std::copysign(std::pow(std::abs(v), 0.66), v); };
    return {radii.width() * bulge(std::sin(angle)), -radii.height() * bulge(std::cos(angle))};
}

SeatPlace placeIn(const QRect &box, int nameSize)
{
    const int nameHeight = nameSize * 7 / 3;
    const int side = box.height() - nameHeight;
    const int small = side * 3 / 5;
    const int padding = PondShore::namePadding.left();
    const QRect bird(box.center().x() - side / 2, box.top(), side, side);
    return {.box = box,
            .bird = bird,
            .name = {box.left() + padding, bird.bottom(), box.width() - 2 * padding, nameHeight},
            .bubble = {bird.left() - side / 2, bird.top(), small, small},
            .pin = {bird.left() - side / 2, bird.bottom() - side / 2, side / 2, side / 2},
            .token = {bird.right() - side / 16, bird.top() + side / 12, small, small},
            .nameSize = nameSize};
}

/// What an arrow keeps out of: the bird, what is beside it, and a name of one line.
QRectF footprintOf(const SeatPlace &place)
{
    const int side = place.bird.width();
    return place.bird.adjusted(-side * 2 / 5, 0, side * 2 / 5, place.nameSize * 7 / 4);
}

/// A curve that is drawn aside by one pull near its start and by another near its end.
QPolygonF pulledWay(QPointF start, QPointF end, QPointF firstPull, QPointF lastPull)
{
    constexpr int samples = 64;
    QPolygonF points;
    points.reserve(samples + 1);
    for (int i = 0; i <= samples; ++i) {
        const qreal t = qreal(i) / samples;
        points << start + (end - start) * t +
                      (firstPull * (1 - t) + lastPull * t) * (4 * t * (1 - t));
    }
    return points;
}

} // namespace

PondShore::PondShore(QSize area, int seatCount) : m_area(area)
{
    constexpr int samples = 720;
    const bool isLarge = seatCount <= mostLargeSeats;
    const qreal zoom =
        std::min(area.width() / designSize.width(), area.height() / designSize.height());
    const QSize box = ((isLarge ? QSize(184, 136) : QSize(128, 100)) * zoom).expandedTo({8, 8});
    const QRect water =
        QRect({}, area).marginsRemoved(banks * (area.height() / designSize.height()));
    const QSizeF radii = QSizeF(water.size() - box) / 2;

    // Distance is counted in boxes, across or down, so that evenly spread boxes never overlap.
    QList<qreal> distances{0};
    for (int i = 1; i <= samples; ++i) {
        const QPointF step =
            shorePoint(qreal(i) / samples, radii) - shorePoint(qreal(i - 1) / samples, radii);
        distances << distances.last() + std::max(std::abs(step.x()) / box.width(),
                                                 std::abs(step.y()) / box.height());
    }

    for (Seat seat = 0; seat < seatCount; ++seat) {
        const auto sample =
            std::ranges::lower_bound(distances, distances.last() * (seat + 0.5) / seatCount);
        const qreal turn = static_cast<qreal>(sample - distances.begin()) / samples;
        QRect place({}, box);
        place.moveCenter(water.center() + shorePoint(turn, radii).toPoint());
        m_places << placeIn(place, box.width() * 2 / (isLarge ? 16 : 15));
    }
}

QPolygonF PondShore::way(Seat from, Seat to, const QRectF &obstacle) const
{
    QList<QRectF> birds;
    for (const SeatPlace &place : m_places)
        birds << footprintOf(place);
    const QRectF water({}, m_area);
    const QRectF start = birds[from];
    const QRectF end = birds[to];
    const auto isInTheWay = [&](QPointF point) {
        return obstacle.contains(point) ||
               std::ranges::any_of(birds, [&](const QRectF &bird) { return bird.contains(point); });
    };

    QPolygonF best;
    qreal leastCost = std::numeric_limits<qreal>::max();
    const auto consider = [&](QPointF firstPull, QPointF lastPull, qreal detour) {
        QPolygonF points = pulledWay(start.center(), end.center(), firstPull, lastPull);
        points.removeIf(
            [&](QPointF point) { return start.contains(point) || end.contains(point); });
        if (points.size() <= 16 || !water.contains(points.boundingRect()))
            return;
        // Above all, the head is to be seen.
        const qreal cost = static_cast<qreal>(std::ranges::count_if(points, isInTheWay)) +
                           (isInTheWay(points.last()) ? 16 : 0) + detour;
        if (cost < leastCost) {
            leastCost = cost;
            best = points;
        }
    };

    // The ways there and back differ, so that two birds that point at each other have an arrow
    // each.
    const QPointF along = end.center() - start.center();
    for (const qreal bend :
         {0.07, 0.16, 0.26, 0.38, 0.55, 0.75, -0.12, -0.21, -0.32, -0.46, -0.65}) {
        const QPointF aside = QPointF(-along.y(), along.x()) * bend;
        consider(aside, aside, 8 * std::abs(bend));
    }
    // Birds that sit close together are joined by a loop over the open water.
    const auto inwards = [&water](const QRectF &bird) {
        const QLineF unit = QLineF(bird.center(), water.center()).unitVector();
        return QPointF(unit.dx(), unit.dy());
    };
    for (const qreal depth : {1.1, 1.5, 1.9}) {
        const qreal reach = start.height() * (from < to ? depth : depth + 0.2);
        consider(inwards(start) * reach, inwards(end) * reach, 2 * depth);
    }
    return best;
}

} // namespace fowl

#include "widgets/arcade/snake/snake_figure.h"

#include "widgets/kit/cached_pixmap.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fowl::snake {

namespace {

// Lengths are in cells.
constexpr double tipLength = 0.7;
constexpr double bodyRadius = 0.3;
constexpr double inkWidth = 0.055;
constexpr double headOffset = 0.45;
constexpr double taperLength = 2;
constexpr double waveLength = 14; ///< From the neck to where the wave has died down.

struct Skin {
    QColor flank, back, spots;
};
constexpr std::array<Skin, 4> skins{{
    {{0x35, 0xb0, 0x77}, {0x62, 0xd6, 0x8a}, {0xff, 0xe9, 0x8a}},
    {{0xd9, 0x62, 0xa8}, {0xff, 0x9a, 0xd5}, {0xff, 0xf6, 0xe5}},
    {{0xe0, 0x7b, 0x24}, {0xff, 0xab, 0x4a}, {0x7a, 0x3b, 0x12}},
    {{0x8b, 0x6c, 0xe8}, {0xb9, 0xa2, 0xff}, {0x3a, 0x2a, 0x86}},
}};

/// A point of the spine, and the unit vector along it towards the head.
struct Pose {
    QPointF point;
    QPointF forward;

    Pose advanced(double distance) const { return {point + forward * distance, forward}; }
    QPointF aside(double distance) const
    {
        return point + QPointF(-forward.y(), forward.x()) * distance;
    }
};

/// The track runs straight through a cell, or round a quarter circle.
Pose poseOnTrack(const std::vector<Cell> &track, double place)
{
    const int last = static_cast<int>(track.size()) - 1;
    const auto centre = [&](int index) {
        return QPointF(track[index].x + 0.5, track[index].y + 0.5);
    };
    const auto linkAfter = [&](int index) {
        index = std::clamp(index, 0, std::max(last - 1, 0));
        return last == 0 ? QPointF(0, 1) : centre(index + 1) - centre(index);
    };
    const int index = std::clamp(static_cast<int>(std::lround(place)), 0, last);
    const QPointF in = linkAfter(index - 1);
    const QPointF out = linkAfter(index);
    if (in == out)
        return Pose{centre(index), in}.advanced(place - index);
    const double angle = (place - index + 0.5) * std::numbers::pi / 2;
    const double sine = std::sin(angle);
    const double cosine = std::cos(angle);
    return {centre(index) + (out * (1 - cosine) - in * (1 - sine)) / 2, in * cosine + out * sine};
}

/// A cross-section of the body.
struct Rib {
    Pose pose;
    double radius;
};

Rib ribAt(const SnakeFigure &figure, double place)
{
    const double onTrack = std::min(std::max(place, figure.tail), figure.neck);
    Pose pose = poseOnTrack(figure.track, onTrack).advanced(place - onTrack);
    if (const double behind = figure.neck - place; behind > 0 && behind < waveLength) {
        const double sway = 0.05 * std::min({behind, 1.0, (waveLength - behind) / 6});
        pose.point = pose.aside(sway * std::sin(2.4 * behind - figure.swim));
    }
    const double taper = std::clamp((place - figure.tail + tipLength) / taperLength, 0.0, 1.0);
    return {pose, bodyRadius * (0.2 + 0.8 * taper * (2 - taper))};
}

/// Fills the body at a fraction of its width, and a margin beyond that.
void fillBody(QPainter &painter, const std::vector<Rib> &ribs, const QColor &colour, double scale,
              double margin)
{
    painter.setBrush(colour);
    const double tip = ribs.front().radius * scale + margin;
    painter.drawEllipse(ribs.front().pose.point, tip, tip);

    // The rasteriser is slow on one long, winding outline. Short pieces overlap to hide the seams.
    constexpr std::size_t pieceLength = 24;
    QPolygonF outline;
    for (std::size_t begin = 0; begin + 1 < ribs.size(); begin += pieceLength - 2) {
        const auto count = static_cast<qsizetype>(std::min(pieceLength, ribs.size() - begin));
        outline.resize(2 * count);
        for (qsizetype index = 0; index < count; ++index) {
            const Rib &rib = ribs[begin + index];
            outline[index] = rib.pose.aside(rib.radius * scale + margin);
            outline[2 * count - 1 - index] = rib.pose.aside(-rib.radius * scale - margin);
        }
        painter.drawPolygon(outline, Qt::WindingFill);
    }
}

/// The body between two places, without its spots.
void paintStretch(QPainter &painter, const SnakeFigure &figure, double from, double to)
{
    // Close enough for a bend to look round at the size that it is drawn.
    const double spacing = painter.deviceTransform().m11() > 50 ? 0.08 : 0.14;
    const int steps = std::max(static_cast<int>((to - from) / spacing), 1);
    std::vector<Rib> ribs;
    for (int step = 0; step <= steps; ++step)
        ribs.push_back(ribAt(figure, from + (to - from) * step / steps));
    fillBody(painter, ribs, theme::ink, 1, inkWidth);
    fillBody(painter, ribs, skins[figure.player].flank, 1, 0);
    fillBody(painter, ribs, skins[figure.player].back, 0.68, 0);
}

/// One cell of still body, and a pixel more all round so that neighbours overlap.
QPixmap bodyTile(Direction in, Direction out, int player, int cellPixels)
{
    const QString key = QString("snake:%1%2%3:%4")
                            .arg(static_cast<int>(in))
                            .arg(static_cast<int>(out))
                            .arg(player)
                            .arg(cellPixels);
    return cachedPixmap(key, [&] {
        QPixmap tile(cellPixels + 2, cellPixels + 2);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setTransform(QTransform::fromTranslate(1, 1).scale(cellPixels, cellPixels));
        const SnakeFigure middle{.track = {Cell().next(opposite(in)), Cell(), Cell().next(out)},
                                 .tail = -taperLength,
                                 .neck = 2 + waveLength,
                                 .player = player};
        paintStretch(painter, middle, 0, 2);
        painter.end();
        return tile;
    });
}

/// Only the two ends of a long snake change shape. Between them it is tiled, which is far quicker.
void paintBody(QPainter &painter, const SnakeFigure &figure)
{
    const double tip = figure.tail - tipLength;
    const int first = static_cast<int>(std::ceil(tip + taperLength + 0.5));
    const int last = static_cast<int>(std::floor(figure.neck - waveLength - 0.5));
    if (last <= first) {
        paintStretch(painter, figure, tip, figure.neck + headOffset);
        return;
    }
    paintStretch(painter, figure, tip, first);
    paintStretch(painter, figure, last, figure.neck + headOffset);

    const int cellPixels = qRound(painter.deviceTransform().m11());
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QTransform onBoard = painter.transform();
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    std::array<std::array<QPixmap, allDirections.size()>, allDirections.size()> tiles;
    for (int index = first; index <= last; ++index) {
        const Cell cell = figure.track[index];
        const Direction in = *figure.track[index - 1].directionTo(cell);
        const Direction out = *cell.directionTo(figure.track[index + 1]);
        QPixmap &tile = tiles[static_cast<std::size_t>(in)][static_cast<std::size_t>(out)];
        if (tile.isNull())
            tile = bodyTile(in, out, figure.player, cellPixels);
        painter.drawPixmap(onBoard.map(QPointF(cell.x, cell.y)) * ratio - QPointF(1, 1), tile);
    }
    painter.setTransform(onBoard);
}

void paintSpots(QPainter &painter, const SnakeFigure &figure, const QColor &colour)
{
    painter.setBrush(colour);
    for (int spot = 0; figure.neck - 0.4 - 0.75 * spot > figure.tail - 0.2; ++spot) {
        const auto [pose, radius] = ribAt(figure, figure.neck - 0.4 - 0.75 * spot);
        const std::array diamond{pose.advanced(radius * 0.7).point, pose.aside(radius * 0.45),
                                 pose.advanced(-radius * 0.7).point, pose.aside(-radius * 0.45)};
        painter.drawConvexPolygon(diamond.data(), diamond.size());
    }
}

QPen roundPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

// The parts of the head are drawn about its centre, facing along the x axis.

void paintTongue(QPainter &painter)
{
    QPainterPath tongue({0.4, 0});
    tongue.lineTo(0.64, 0);
    tongue.lineTo(0.74, -0.08);
    tongue.moveTo(0.64, 0);
    tongue.lineTo(0.74, 0.08);
    painter.strokePath(tongue, roundPen({0xff, 0x6b, 0x6b}, 0.065));
}

void paintEye(QPainter &painter, QPointF centre, SnakeFigure::Mood mood)
{
    const auto disc = [&](const QColor &colour, QPointF offset, double radius) {
        painter.setBrush(colour);
        painter.drawEllipse(centre + offset, radius, radius);
    };
    disc(theme::ink, {}, 0.205);
    disc(Qt::white, {}, 0.165);
    QPainterPath lines;
    if (mood == SnakeFigure::Mood::Dizzy) {
        for (const double side : {-0.07, 0.07}) {
            lines.moveTo(centre + QPointF(-0.07, side));
            lines.lineTo(centre + QPointF(0.07, -side));
        }
    } else if (mood == SnakeFigure::Mood::Happy) {
        lines.moveTo(centre + QPointF(0.04, -0.09));
        lines.quadTo(centre + QPointF(-0.14, 0), centre + QPointF(0.04, 0.09));
    } else {
        disc(theme::ink, {0.045, 0}, 0.1);
        disc(Qt::white, {0.015, 0.035}, 0.035);
    }
    painter.strokePath(lines, roundPen(theme::ink, 0.05));
}

void paintFace(QPainter &painter, const Skin &skin, SnakeFigure::Mood mood)
{
    painter.setBrush(skin.flank);
    painter.drawEllipse(QPointF(), 0.45, 0.4);
    painter.setBrush(skin.back);
    painter.drawEllipse(QPointF(), 0.41, 0.34);
    painter.drawEllipse(QPointF(-0.33, 0), 0.13, bodyRadius * 0.68);
    for (const double side : {-1.0, 1.0}) {
        painter.setBrush(QColor(0xff, 0x7d, 0x8a, 190));
        painter.drawEllipse(QPointF(0.19, 0.24 * side), 0.065, 0.075);
        painter.setBrush(theme::ink);
        painter.drawEllipse(QPointF(0.21, 0.06 * side), 0.02, 0.02);
        paintEye(painter, {-0.08, 0.225 * side}, mood);
    }
    QPainterPath smile({0.29, -0.13});
    smile.quadTo(0.42, 0, 0.29, 0.13);
    painter.strokePath(smile, roundPen(theme::ink, 0.035));
}

} // namespace

QColor SnakeFigure::colourOf(int player)
{
    return skins[player].back;
}

void SnakeFigure::paint(QPainter &painter) const
{
    const Skin &skin = skins[player];
    const auto [point, forward] = poseOnTrack(track, neck).advanced(headOffset);
    const QTransform onBoard = painter.transform();
    const QTransform onHead =
        QTransform(forward.x(), forward.y(), -forward.y(), forward.x(), point.x(), point.y()) *
        onBoard;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The head's outline goes under the body, so that no line crosses the neck.
    painter.setTransform(onHead);
    if (mood == Mood::Hungry || mood == Mood::Happy)
        paintTongue(painter);
    painter.setBrush(theme::ink);
    painter.drawEllipse(QPointF(), 0.45 + inkWidth, 0.4 + inkWidth);

    painter.setTransform(onBoard);
    paintBody(painter, *this);
    paintSpots(painter, *this, skin.spots);

    painter.setTransform(onHead);
    paintFace(painter, skin, mood);
    painter.restore();
}

} // namespace fowl::snake

#include "widgets/pond/pond_scene.h"

#include "model/random.h"
#include "text/narration.h"
#include "text/place_text.h"
#include "widgets/pond/seat_painter.h"
#include "widgets/pond/speech_bubble.h"
#include "widgets/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace fowl {

namespace {

constexpr QColor sand{0xf6, 0xd9, 0xa0};
constexpr QColor trackColour{0xff, 0x8a, 0x3d};
/// The shallows of each place.
constexpr std::array<QRgb, allPlaces.size()> coveColours{0xeef0b4, 0xfbe3c0, 0xc9efbd, 0xfbdcec,
                                                         0xdfdcfb};

void paintRipples(QPainter &painter, QSize area)
{
    painter.setPen(QPen(QColor(255, 255, 255, 130), 2.5, Qt::SolidLine, Qt::RoundCap));
    for (int index = 1; index <= 40; ++index) {
        // Steps that never repeat spread them evenly.
        const QPointF left(std::fmod(index * 0.7549, 1) * area.width(),
                           std::fmod(index * 0.5698, 1) * area.height());
        const qreal length = 26 + index % 4 * 10;
        QPainterPath ripple(left);
        ripple.quadTo(left + QPointF(length / 2, 6), left + QPointF(length, 0));
        painter.strokePath(ripple, painter.pen());
    }
}

} // namespace

PondScene::PondScene(const Seating &seating, QSize area, Scale scale)
    : m_names(seating.names), m_map(seating.map), m_mapBefore(seating.mapBefore), m_area(area),
      m_scale(scale), m_layout(layoutFor(m_map))
{
    const QFont bold = scale.font(m_layout.nameSize(), QFont::Bold);
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        m_lettering.emplace_back(m_names[seat], bold, m_layout.seats()[seat].name.size(),
                                 Qt::AlignHCenter | Qt::AlignTop);
    }
}

bool PondScene::suits(const Seating &seating, QSize area, Scale scale) const
{
    return area == m_area && scale == m_scale && seating.names == m_names && seating.map == m_map &&
           seating.mapBefore == m_mapBefore;
}

void PondScene::paint(QPainter &painter, const Seating &seating, SeatSet hovered, SeatSet focused)
{
    updateWater(m_map && seating.tracked == 1);
    paintPixelForPixel(painter, QRectF({}, m_area), m_water);
    if (seating.darkness > 0) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(QRect({}, m_area + QSize(1, 1)), seating.shade());
        painter.setRenderHint(QPainter::Antialiasing);
    }

    if (m_map) {
        if (!m_hasTracks)
            paintTracks(painter, seating.tracked);
        paintBodies(painter, seating.found);
    }
    for (const Seat seat : hovered | focused) {
        painter.setPen(QPen(theme::ink, focused.contains(seat) ? 4 : 1));
        painter.setBrush(theme::faded(theme::cream, 0.7));
        painter.drawRoundedRect(m_layout.seats()[seat].box.adjusted(2, 2, -2, -2), 16, 16);
    }
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        const QPointF lag = lagOf(seating, seat);
        painter.save();
        painter.translate(lag);
        SeatPainter(painter, m_scale, seating, m_layout, seat).paint(m_lettering[seat], lag);
        painter.restore();
    }
    // Last, since they may fly over other birds.
    for (const Seat seat : seating.tokens.keys()) {
        if (seating.poses.value(seat).swum == 1)
            SeatPainter(painter, m_scale, seating, m_layout, seat).paintTokens(m_lettering[seat]);
    }
    if (seating.speech)
        paintSpeechBubble(painter, m_scale, m_layout, *seating.speech);
    if (seating.confetti > 0 && seating.confetti < 1)
        paintConfetti(painter, seating.confetti);
}

PondLayout PondScene::layoutFor(const std::optional<NightMap> &map) const
{
    constexpr int size = 20;
    const QFontMetricsF metrics(m_scale.font(size, QFont::Bold));
    qreal longest = 0;
    for (const QString &name : m_names)
        longest = std::max(longest, metrics.horizontalAdvance(name) / size);
    return {m_area, static_cast<int>(m_names.size()), longest, map};
}

void PondScene::updateWater(bool areTracksIn)
{
    const bool isFresh = m_water.isNull() || (m_hasTracks && !areTracksIn);
    if (std::exchange(m_hasTracks, areTracksIn) == areTracksIn && !isFresh)
        return;
    if (isFresh) {
        m_water = QPixmap(m_area * m_scale.density());
        m_water.fill(Qt::transparent);
    }
    QPainter painter(&m_water);
    painter.scale(m_scale.density(), m_scale.density());
    painter.setRenderHint(QPainter::Antialiasing);
    if (isFresh)
        paintWater(painter);
    paintSigns(painter);
    if (areTracksIn)
        paintTracks(painter, 1);
}

void PondScene::paintWater(QPainter &painter) const
{
    const QPainterPath water = m_layout.water();
    QLinearGradient depth(0, 0, 0, m_area.height());
    depth.setStops({{0, QColor(0xd5ecdc)}, {0.3, QColor(0xa6dde2)}, {1, QColor(0x7cc4dc)}});
    painter.strokePath(water, QPen(sand, 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(water, depth);
    for (int index = 0; index < m_layout.coves().size(); ++index) {
        const Cove &cove = m_layout.coves()[index];
        QRadialGradient shallows(cove.landmark.center(), cove.box.width());
        shallows.setStops(
            {{0.1, coveColours.at(index)}, {1, theme::faded(coveColours.at(index), 0.3)}});
        painter.setPen(QPen(QColor(255, 255, 255, 220), 3));
        painter.setBrush(shallows);
        painter.drawPath(PondLayout::patch(cove.box));
    }
    painter.setClipPath(water);
    paintRipples(painter, m_area);
    painter.setClipping(false);
    for (int index = 0; index < m_layout.coves().size(); ++index)
        Sprite(PlaceText::art(allPlaces.at(index)))
            .paint(painter, m_layout.coves()[index].landmark);
}

/// People read a webbed foot as an arrow, so the prints point their narrow ends the way they go.
void PondScene::paintTracks(QPainter &painter, qreal tracked) const
{
    const int size = std::clamp(m_layout.nameSize() * 4 / 3, 24, 34);
    const QPixmap print = Sprite("footprint").pixmap(QSize(size, size) * m_scale.density());
    for (const QPainterPath &trail : m_layout.trails()) {
        if (trail.isEmpty() || tracked == 0)
            continue;
        const auto standAt = [&](qreal length) {
            const qreal along = trail.percentAtLength(length);
            painter.save();
            painter.translate(trail.pointAtPercent(along));
            painter.rotate(-trail.angleAtPercent(along));
        };
        const qreal reach = trail.length() * tracked;
        for (int step = 0; (step + 1) * size < reach; ++step) {
            const qreal foot = step % 2 == 0 ? 1 : -1;
            standAt(step * size);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawPixmap(QRectF(-size / 2.0, size * (foot * 0.3 - 0.5), size, size), print,
                               print.rect());
            painter.restore();
        }
        standAt(reach);
        painter.setPen(QPen(theme::ink, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(trackColour);
        painter.drawPolygon(
            QTransform::fromScale(size / 10.0, size / 10.0)
                .map(QPolygonF{{6, 0}, {-4, -8}, {-4, -3}, {-9, -3}, {-9, 3}, {-4, 3}, {-4, 8}}));
        painter.restore();
    }
}

/// The coves that tracks lead to are ringed.
void PondScene::paintSigns(QPainter &painter) const
{
    const QFont bold = m_scale.font(m_layout.nameSize(), QFont::Bold);
    for (int index = 0; index < m_layout.coves().size(); ++index) {
        const Cove &cove = m_layout.coves()[index];
        const auto place = static_cast<Place>(index);
        const bool isRinged =
            m_hasTracks && std::ranges::count(m_map->bodies, place, &NightMap::Body::tracksTo) > 0;
        if (isRinged) {
            for (const QPen &pen : {QPen(theme::ink, 10), QPen(trackColour, 6)})
                painter.strokePath(PondLayout::patch(cove.box), pen);
        }
        const QRect room = cove.sign.adjusted(6, 0, -6, 0);
        const FittedText name(PlaceText::name(place), bold, room.size(), Qt::AlignCenter);
        painter.setPen(QPen(theme::ink, 2));
        painter.setBrush(isRinged ? trackColour : sand);
        painter.drawRoundedRect(name.bounds(room.topLeft()).adjusted(-7, -2, 7, 2), 5, 5);
        name.paint(painter, room.topLeft());
    }
}

/// A ring spreads from each as it is found. The players among them are painted with the others.
void PondScene::paintBodies(QPainter &painter, qreal found) const
{
    for (qsizetype index = 0; index < m_map->bodies.size() && found > 0; ++index) {
        const SeatSpot &spot = m_layout.bodies()[index];
        const qreal reach = spot.bird.width() * (0.5 + 1.6 * found);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme::faded(Qt::white, 1 - found), 5));
        if (found < 1)
            painter.drawEllipse(QPointF(spot.bird.center().x(), spot.bird.bottom()), reach,
                                reach / 3);
        if (m_map->bodies[index].seat)
            continue;

        painter.setOpacity(std::min(1.0, 3 * found));
        fallenElder(m_map->elder).paint(painter, spot.bird.adjusted(-20, -12, 20, 4));
        painter.setOpacity(1);
        SeatSpot wide = spot;
        wide.name.adjust(-40, 0, 40, 0);
        const FittedText name(Narration::elderName(m_map->elder),
                              m_scale.font(m_layout.nameSize(), QFont::Bold), wide.name.size(),
                              Qt::AlignHCenter | Qt::AlignTop);
        SeatPainter::paintPlate(painter, name, wide, SeatPainter::greyPlate, theme::cream);
    }
}

void PondScene::paintConfetti(QPainter &painter, qreal fallen) const
{
    constexpr int pieces = 120;
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // They are never still.
    Random random(pieces);                                // The same pieces in every frame.
    const auto share = [&random] { return static_cast<qreal>(random.next() % 1000) / 1000; };
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = share();
        const qreal down = fallen * (1.9 + share()) - 0.8 * share();
        const qreal spin = piece + fallen * (10 + 14 * share());
        const QPointF centre(across * m_area.width() + 18 * std::sin(spin / 2),
                             down * m_area.height());
        const QPointF along(9 * std::cos(spin), 9 * std::sin(spin));
        const QPointF aside =
            QPointF(-along.y(), along.x()) * (0.2 + 0.4 * std::abs(std::sin(spin)));
        painter.setBrush(Sprite::colourOf({.colour = piece % 8}));
        painter.drawConvexPolygon(QPolygonF{centre + along + aside, centre + along - aside,
                                            centre - along - aside, centre - along + aside});
    }
}

QPointF PondScene::lagOf(const Seating &seating, Seat seat)
{
    const qreal swum = seating.poses.value(seat).swum;
    if (swum == 1)
        return {};
    if (!m_layoutBefore)
        m_layoutBefore = layoutFor(m_mapBefore);
    return QPointF(m_layoutBefore->seats()[seat].box.center() -
                   m_layout.seats()[seat].box.center()) *
           (1 - swum);
}

} // namespace fowl

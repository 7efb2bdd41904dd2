#include "widgets/table/arrow_layer.h"

#include <QLineF>
#include <QPainter>

#include <algorithm>

namespace fowl {

namespace {

void paintPondArrow(QPainter &painter, const PondArrow &arrow, const PondShore &shore,
                    const QRectF &obstacle)
{
    constexpr qreal headLength = 22;
    if (arrow.from == arrow.to)
        return;
    QPolygonF shaft = shore.way(arrow.from, arrow.to, obstacle);
    shaft.resize(qRound(static_cast<qreal>(shaft.size()) * arrow.flown));
    if (shaft.size() < 2)
        return;

    const QPointF tip = shaft.takeLast();
    while (shaft.size() > 1 && QLineF(shaft.last(), tip).length() < headLength)
        shaft.removeLast();
    const QLineF unit = QLineF(tip, shaft.last()).unitVector();
    const QPointF back = QPointF(unit.dx(), unit.dy()) * headLength;
    const QPointF wing = QPointF(-back.y(), back.x()) * 0.55;
    shaft << tip + back * 0.9;

    const qreal width = arrow.isFaint ? 2 : 5;
    painter.setPen(QPen(theme::ink, width * 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(shaft);
    painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(arrow.colour);
    painter.drawPolygon(QPolygonF{tip, tip + back + wing, tip + back - wing});
    painter.setPen(QPen(arrow.colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(shaft);

    if (!arrow.badge.isEmpty()) {
        QRect place(0, 0, 32, 32);
        place.moveCenter((tip + back * 1.6).toPoint());
        Sprite(arrow.badge).paint(painter, place);
    }
}

} // namespace

void ArrowLayer::paint(QPainter &painter, const QList<PondArrow> &arrows, const PondShore &shore,
                       const QRectF &obstacle, Scale scale)
{
    QList<PondArrow> landed = arrows;
    landed.removeIf([](const PondArrow &arrow) { return arrow.flown < 1; });
    if (!landed.isEmpty()) {
        const QSize pixels = shore.area() * scale.density();
        if (m_picture.size() != pixels || m_obstacle != obstacle ||
            landed.mid(0, m_landed.size()) != m_landed) {
            m_picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
            m_picture.fill(Qt::transparent);
            m_obstacle = obstacle;
            m_landed.clear();
        }
        if (landed.size() > m_landed.size()) {
            QPainter layer(&m_picture);
            layer.scale(scale.density(), scale.density());
            layer.setRenderHint(QPainter::Antialiasing);
            for (const PondArrow &arrow : landed.mid(m_landed.size()))
                paintPondArrow(layer, arrow, shore, obstacle);
            m_landed = landed;
        }
        painter.drawImage(QRectF({}, QSizeF(pixels) / scale.density()), m_picture);
    }
    for (const PondArrow &arrow : arrows) {
        if (arrow.flown < 1)
            paintPondArrow(painter, arrow, shore, obstacle);
    }
}

} // namespace fowl

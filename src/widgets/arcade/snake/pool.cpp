#include "widgets/arcade/snake/pool.h"

#include "model/random.h"
#include "widgets/kit/sprite.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fowl::snake {

Pool::Pool(const QWidget &widget, Grid grid)
    : m_scale(Scale::of(widget)), m_grid(grid),
      m_cellSize(std::max(1, std::min((widget.width() - 2 * m_scale.px(bankUnits)) / grid.columns,
                                      (widget.height() - 2 * m_scale.px(bankUnits)) / grid.rows))),
      m_corner((widget.width() - grid.columns * m_cellSize) / 2,
               (widget.height() - grid.rows * m_cellSize) / 2)
{
}

QRect Pool::boxOf(Cell cell) const
{
    return {m_corner + QPoint(cell.x, cell.y) * m_cellSize, QSize(m_cellSize, m_cellSize)};
}

Cell Pool::cellAt(QPointF point) const
{
    const QPointF inCells = (point - m_corner) / m_cellSize;
    return {static_cast<int>(std::floor(inCells.x())), static_cast<int>(std::floor(inCells.y()))};
}

QTransform Pool::transform() const
{
    return QTransform::fromTranslate(m_corner.x(), m_corner.y()).scale(m_cellSize, m_cellSize);
}

void Pool::paint(QPainter &painter, Picture &kept, Pond pond) const
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QString key =
        QString::asprintf("%d, %dx%d of %d at %f, %f", static_cast<int>(pond), m_grid.columns,
                          m_grid.rows, m_cellSize, m_scale.factor(), ratio);
    if (std::exchange(kept.key, key) != key) {
        kept.pixmap = QPixmap(bank().size() * ratio);
        kept.pixmap.setDevicePixelRatio(ratio);
        kept.pixmap.fill(Qt::transparent);
        QPainter brush(&kept.pixmap);
        brush.setRenderHint(QPainter::Antialiasing);
        brush.setPen(Qt::NoPen);
        brush.save();
        brush.scale(m_scale.factor(), m_scale.factor());
        paintBank(brush);
        brush.restore();
        brush.translate(-bank().topLeft());
        brush.save();
        paintWater(brush);
        brush.restore();
        paintWalls(brush, pond);
    }
    painter.drawPixmap(bank().topLeft(), kept.pixmap);
}

/// In units, from the bank's own corner.
void Pool::paintBank(QPainter &painter) const
{
    const QRectF shore({}, QSizeF(bank().size()) / m_scale.factor());
    painter.setBrush(QColor(0x24, 0x59, 0x57));
    painter.drawRoundedRect(shore, 16, 16);

    // Pebbles and moss all the way round.
    constexpr std::array<QRgb, 4> colours{0x2f7566, 0x3a8a70, 0x2b6a60, 0x62719f};
    constexpr double inset = bankUnits / 2.0;
    QPainterPath rim;
    rim.addRoundedRect(shore.adjusted(inset, inset, -inset, -inset), 11, 11);
    Random random(1);
    const int count = static_cast<int>(rim.length()) / 11;
    for (int pebble = 0; pebble < count; ++pebble) {
        painter.setBrush(QColor(colours[random.below(colours.size())]));
        const double radius = 2.5 + 2.3 * random.fraction();
        painter.drawEllipse(rim.pointAtPercent((pebble + random.fraction() / 2) / count), radius,
                            radius);
    }
}

void Pool::paintWater(QPainter &painter) const
{
    QLinearGradient depth(water().topLeft(), water().bottomLeft());
    depth.setColorAt(0, {0x2b, 0x5c, 0x96});
    depth.setColorAt(1, {0x21, 0x45, 0x7d});
    painter.setBrush(depth);
    painter.drawRoundedRect(water(), m_scale.px(7), m_scale.px(7));

    Random random(2);
    painter.setTransform(transform(), true);
    for (int index = 0; index < m_grid.area(); ++index) {
        const Cell cell = m_grid.cellAt(index);
        if ((cell.x + cell.y) % 2 == 0) {
            painter.setBrush(QColor(0xbf, 0xe3, 0xff, 16));
            painter.drawRoundedRect(QRectF(cell.x, cell.y, 1, 1), 0.12, 0.12);
        }
        if (random.chance(0.13)) {
            const QPointF start(cell.x + 0.15 + random.fraction() / 4, cell.y + 0.76);
            QPainterPath ripple(start);
            ripple.quadTo(start + QPointF(0.22, 0.13), start + QPointF(0.44, 0));
            painter.strokePath(ripple, QPen(QColor(0xbf, 0xe3, 0xff, 40),
                                            2.5 * m_scale.factor() / m_cellSize, Qt::SolidLine,
                                            Qt::RoundCap));
        }
    }
}

void Pool::paintWalls(QPainter &painter, Pond pond) const
{
    // The moss under the rocks overlaps, which joins a row of them into one wall.
    const std::vector<Cell> walls = wallsOf(pond);
    const double rounding = m_cellSize / 5.0;
    painter.setBrush(QColor(0x2f, 0x75, 0x66));
    for (const Cell wall : walls) {
        for (const Cell other : {wall, wall.next(Direction::Right), wall.next(Direction::Down)}) {
            if (std::ranges::count(walls, other) > 0)
                painter.drawRoundedRect(boxOf(wall) | boxOf(other), rounding, rounding);
        }
    }
    for (const Cell wall : walls)
        Sprite("snake/rock").paint(painter, boxOf(wall));
}

} // namespace fowl::snake

#pragma once

#include "arcade/snake/ponds.h"
#include "widgets/kit/scale.h"

#include <QPixmap>
#include <QTransform>

class QWidget;

namespace fowl::snake {

/// The water that a board lies on, with its bank. It is as large as fits in the middle of a widget.
class Pool
{
public:
    /// A view's own picture of its pool.
    struct Picture {
        QString key;
        QPixmap pixmap;
    };

    Pool(const QWidget &widget, Grid grid);

    QRect boxOf(Cell cell) const;
    /// It may be off the board.
    Cell cellAt(QPointF point) const;
    /// From cells to the widget's pixels.
    QTransform transform() const;

    /// Quick after the first time. On a large screen the picture would not fit Qt's cache.
    void paint(QPainter &painter, Picture &kept, Pond pond = Pond::Open) const;

private:
    static constexpr int bankUnits = 10;

    QRect water() const { return {m_corner, QSize(m_grid.columns, m_grid.rows) * m_cellSize}; }
    QRect bank() const { return water() + QMargins(1, 1, 1, 1) * m_scale.px(bankUnits); }
    void paintBank(QPainter &painter) const;
    void paintWater(QPainter &painter) const;
    void paintWalls(QPainter &painter, Pond pond) const;

    Scale m_scale;
    Grid m_grid;
    int m_cellSize;
    QPoint m_corner; ///< Of the first cell.
};

} // namespace fowl::snake

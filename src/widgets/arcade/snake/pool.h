#pragma once

#include "arcade/snake/grid.h"

#include <QPixmap>
#include <QTransform>

class QWidget;

namespace fowl::snake {

/// The water that a board lies on, with its bank. It is as large as fits in the middle of a widget.
class Pool
{
public:
    Pool(const QWidget &widget, Grid grid);

    QRect boxOf(Cell cell) const;
    /// It may be off the board.
    Cell cellAt(QPointF point) const;
    /// From cells to the widget's pixels.
    QTransform transform() const;

    /// Quick, because the picture is kept.
    void paint(QPainter &painter) const;

private:
    static constexpr int bankWidth = 10;

    QRect water() const { return {m_corner, QSize(m_grid.columns, m_grid.rows) * m_cellSize}; }
    void paintBank(QPainter &painter) const;
    void paintWater(QPainter &painter) const;

    Grid m_grid;
    int m_cellSize;
    QPoint m_corner; ///< Of the first cell.
};

} // namespace fowl::snake

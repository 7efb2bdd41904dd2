#pragma once

#include "arcade/snake/trail.h"
#include "system/clock.h"
#include "widgets/arcade/snake/pool.h"
#include "widgets/arcade/snake/snake_figure.h"
#include "widgets/context.h"

#include <QWidget>

namespace fowl::snake {

/// Shows a Trail at any size, gliding from one position to the next, and reports keys and clicks.
/// It knows no rules, and uses no time while the snake is at rest.
class TrailView : public QWidget
{
    Q_OBJECT

public:
    explicit TrailView(const Context &context, QWidget *parent = nullptr);

    const Trail &trail() const { return m_trail; }
    QRect boxOf(Cell cell) const;

    /// Shows a new board at once.
    void reset(const Trail &trail);
    /// Shows another position on the same board.
    void glideTo(const Trail &trail);
    /// Knocks the head against what is in the way. After a crash it stays there.
    void bump(Direction direction, bool isCrash);

    QSize sizeHint() const override { return {320, 320}; }

signals:
    /// By a key, or by a click or a drag on a free cell next to the head.
    void steered(fowl::snake::Direction direction);
    /// A click on the snake, or a drag back over its neck, at the cell where it was this long.
    void bodyPicked(int length);

protected:
    /// For a subclass's marks, on top of the snake. One unit of the painter is one cell.
    virtual void paintMarks(QPainter &) const {}

    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void pointAt(const QMouseEvent &event, bool isDrag);
    void startGlide();
    void glide();
    SnakeFigure::Mood mood() const;

    Context m_context;
    Trail m_trail{{1, 1}, {}};
    std::vector<Cell> m_track = m_trail.path(); ///< The path, and what the head is backing out of.
    double m_drawnLength = 1;
    double m_restingLength = 1;
    bool m_hasCrashed = false;
    Alarm m_nextFrame;
    std::chrono::milliseconds m_lastFrame{};
    Pool::Picture m_poolPicture;
};

} // namespace fowl::snake

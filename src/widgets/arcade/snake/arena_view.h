#pragma once

#include "arcade/snake/arena.h"
#include "widgets/arcade/snake/pool.h"
#include "widgets/arcade/snake/snake_figure.h"
#include "widgets/context.h"

#include <QWidget>

namespace fowl::snake {

/// Holds an Arena, paints it and steers its snakes. Time comes from outside.
class ArenaView final : public QWidget
{
    Q_OBJECT

public:
    explicit ArenaView(const Context &context, QWidget *parent = nullptr);

    const Arena &arena() const { return m_arena; }
    void begin(const Arena::Options &options);
    void advance(std::chrono::milliseconds elapsed);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    void paintFood(QPainter &painter, const Pool &pool) const;
    SnakeFigure figureOf(int player) const;

    Context m_context;
    Arena m_arena{{}, Random(0)};
    double m_seconds = 0; ///< Drives the idle motions, and stands still if motion is reduced.
    Pool::Picture m_poolPicture;
};

} // namespace fowl::snake

#pragma once

#include "arcade/snake/match.h"
#include "widgets/arcade/snake/pool.h"
#include "widgets/arcade/snake/snake_figure.h"
#include "widgets/context.h"

#include <QWidget>

namespace fowl::snake {

/// Holds a Match, paints it and steers its snakes. Time comes from outside.
class ArenaView final : public QWidget
{
    Q_OBJECT

public:
    explicit ArenaView(const Context &context, QWidget *parent = nullptr);

    const Match &match() const { return m_match; }
    const Arena &arena() const { return m_match.arena(); }
    /// Over the pond: the countdown, or who has taken a round. Otherwise empty.
    QString banner() const;

    void begin(const Match &match);
    void advance(std::chrono::milliseconds elapsed);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    void paintFood(QPainter &painter, const Pool &pool) const;
    void paintSigns(const Pool &pool);
    /// Nothing once it has sunk.
    std::optional<SnakeFigure> figureOf(int player) const;

    Context m_context;
    Match m_match{{}, 1, Random(0)};
    double m_seconds = 0; ///< Drives the idle motions, and stands still if motion is reduced.
    Pool::Picture m_poolPicture;
};

} // namespace fowl::snake

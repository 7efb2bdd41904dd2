#include "widgets/arcade/snake/arena_view.h"

#include "controller/preferences.h"
#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/kit/sprite.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace fowl::snake {

ArenaView::ArenaView(const Context &context, QWidget *parent) : QWidget(parent), m_context(context)
{
    setFocusPolicy(Qt::StrongFocus);
    // Or each frame would paint the scene and the panel behind it too.
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ArenaView::begin(const Arena::Options &options)
{
    m_arena = Arena(options, Random(m_context.entropy()));
    update();
}

void ArenaView::advance(std::chrono::milliseconds elapsed)
{
    m_arena.advance(elapsed);
    if (!m_context.preferences.reducesMotion())
        m_seconds += std::chrono::duration<double>(elapsed).count();
    update();
}

void ArenaView::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Steering> steering = Steering::of(*event);
    if (!steering) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        const bool isSecond = steering->isArrow && m_arena.snakes().size() > 1;
        m_arena.steer(isSecond ? 1 : 0, steering->direction);
    }
}

void ArenaView::paintEvent(QPaintEvent *)
{
    constexpr QColor panel{0x20, 0x2c, 0x54}; // As in style.qss.
    QPainter painter(this);
    painter.fillRect(rect(), panel);
    const Pool pool(*this, m_arena.grid());
    pool.paint(painter, m_poolPicture);
    paintFood(painter, pool);
    painter.setTransform(pool.transform());
    for (int player = 0; player < std::ssize(m_arena.snakes()); ++player)
        figureOf(player).paint(painter);
}

void ArenaView::paintFood(QPainter &painter, const Pool &pool) const
{
    const Scale scale = Scale::of(*this);
    const auto paintFish = [&](Cell cell, double size) {
        QRect box = pool.boxOf(cell) + scale.px(QMargins(4, 4, 4, 4));
        painter.translate(QRectF(box).center());
        box.moveTopLeft(-QPoint(box.width(), box.height()) / 2);
        painter.setBrush(Qt::NoBrush);
        const double ripple = std::fmod(m_seconds * 0.8, 1.0);
        painter.setPen(
            QPen(QColor(0xbf, 0xe3, 0xff, static_cast<int>(120 * (1 - ripple))), scale.px(2)));
        painter.scale(size, size);
        painter.drawEllipse(QPointF(), box.width() * (0.3 + ripple / 3),
                            box.width() * (0.3 + ripple / 3));
        painter.rotate(10 * std::sin(m_seconds * 5));
        Sprite("snake/fish").paint(painter, box);
        painter.resetTransform();
    };
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    // The rules have a fish eaten as the head sets off for it. It is seen until the head arrives.
    double newFishSize = 1;
    for (const Snake &snake : m_arena.snakes()) {
        if (snake.eaten > 0 && !snake.vacated) {
            newFishSize = m_arena.progress();
            paintFish(snake.head(), 1 - newFishSize * newFishSize);
        }
    }
    if (const std::optional<Cell> food = m_arena.food())
        paintFish(*food, newFishSize);
}

SnakeFigure ArenaView::figureOf(int player) const
{
    const Snake &snake = m_arena.snakes()[player];
    SnakeFigure figure{.tail = 0.5, .swim = m_seconds * 9, .player = player};
    if (snake.vacated) {
        figure.track.push_back(*snake.vacated);
        figure.tail += m_arena.progress();
    }
    figure.track.insert(figure.track.end(), snake.body.begin(), snake.body.end());
    figure.neck = static_cast<double>(figure.track.size()) - 2.5 + m_arena.progress();

    const Cell head = snake.head();
    if (snake.hasCrashed) {
        figure.track.push_back(head.next(snake.heading));
        figure.neck += SnakeFigure::bumpDepth;
        figure.mood = SnakeFigure::Mood::Dizzy;
    } else if (m_arena.isOver()) {
        figure.mood = SnakeFigure::Mood::Happy;
    } else if (const Cell food = m_arena.food().value_or(head);
               std::abs(food.x - head.x) + std::abs(food.y - head.y) <= 3) {
        figure.mood = SnakeFigure::Mood::Hungry;
    }
    return figure;
}

} // namespace fowl::snake

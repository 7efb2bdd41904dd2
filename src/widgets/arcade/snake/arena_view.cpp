#include "widgets/arcade/snake/arena_view.h"

#include "library/preferences.h"
#include "text/phrase.h"
#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/arcade/snake/snake_words.h"
#include "widgets/kit/canvas.h"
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

QString ArenaView::banner() const
{
    if (arena().state() == Arena::State::CountingDown)
        return QString::number(std::chrono::ceil<std::chrono::seconds>(-arena().time()).count());
    if (!arena().isOver() || m_match.isOver())
        return {};
    const std::optional<int> taker = arena().winner();
    return taker ? fill(tr("%1 takes round %2"),
                        {SnakeWords::colour(*taker), QString::number(m_match.round())})
                 : tr("Round %1 is a draw").arg(m_match.round());
}

void ArenaView::begin(const Match &match)
{
    m_match = match;
    update();
}

void ArenaView::advance(std::chrono::milliseconds elapsed)
{
    m_match.advance(elapsed);
    if (!m_context.preferences.reducesMotion())
        m_seconds += std::chrono::duration<double>(elapsed).count();
    update();
}

void ArenaView::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Steering> steering = Steering::of(*event, Arena::mostSnakes);
    if (!steering) {
        QWidget::keyPressEvent(event);
        return;
    }
    // A lone person may use any set of keys.
    const Arena::Options &options = arena().options();
    for (int player = 0; player < options.players && !event->isAutoRepeat(); ++player) {
        if (!options.computers[player] && (player == steering->set || options.people() == 1))
            m_match.steer(player, steering->direction);
    }
}

void ArenaView::paintEvent(QPaintEvent *)
{
    constexpr QColor panel{0x20, 0x2c, 0x54}; // As in style.qss.
    QPainter painter(this);
    painter.fillRect(rect(), panel);
    const Pool pool(*this, arena().grid());
    pool.paint(painter, m_poolPicture, arena().options().pond);
    paintFood(painter, pool);
    painter.setTransform(pool.transform());
    for (int player = 0; player < std::ssize(arena().snakes()); ++player) {
        if (const std::optional<SnakeFigure> figure = figureOf(player))
            figure->paint(painter);
    }
    painter.end();
    if (!banner().isEmpty())
        paintSigns(pool);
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
    for (const Snake &snake : arena().snakes()) {
        if (snake.eaten > 0 && !snake.vacated && !snake.hasCrashed()) {
            newFishSize = arena().progress();
            paintFish(snake.head(), 1 - newFishSize * newFishSize);
        }
    }
    if (const std::optional<Cell> food = arena().food())
        paintFish(*food, newFishSize);
}

void ArenaView::paintSigns(const Pool &pool)
{
    Canvas canvas(*this);
    const auto paintSign = [&](const QString &text, int size, QPointF centre, QColor colour) {
        canvas.setTextSize(size, QFont::Bold);
        QRectF box(0, 0, canvas.fontMetrics().horizontalAdvance(text) + size, size * 1.6);
        box.moveCenter(centre);
        canvas.setPen(QPen(colour, 2));
        canvas.setBrush(theme::ink);
        canvas.drawRoundedRect(box, size / 2.0, size / 2.0);
        canvas.drawText(box, Qt::AlignCenter, text);
    };
    if (arena().isOver()) {
        const std::optional<int> taker = arena().winner();
        paintSign(banner(), 32, canvas.area().center(),
                  taker ? SnakeFigure::colourOf(*taker) : theme::cream);
        return;
    }

    paintSign(banner(), 60, canvas.area().center(), theme::gold);
    const Arena::Options &options = arena().options();
    for (int player = 0; player < options.players && options.players > 1; ++player) {
        const Snake &snake = arena().snakes()[player];
        const bool isUpright = snake.heading == Direction::Up || snake.heading == Direction::Down;
        const Cell spot = isUpright ? snake.body[0].next(opposite(snake.heading))
                                    : snake.body[1].next(Direction::Up);
        const QString own = options.people() == 1 ? tr("You") : SnakeWords::keys(player);
        paintSign(options.computers[player] ? tr("Computer") : own, 18,
                  QRectF(pool.boxOf(spot)).center() / Scale::of(*this).factor(),
                  SnakeFigure::colourOf(player));
    }
}

std::optional<SnakeFigure> ArenaView::figureOf(int player) const
{
    const Snake &snake = arena().snakes()[player];
    const double progress = snake.hasCrashed() ? 1 : arena().progress();
    SnakeFigure figure{.tail = 0.5, .swim = m_seconds * 9, .player = player};
    figure.track.assign(snake.body.begin(), snake.body.end());
    if (snake.vacated) {
        figure.track.insert(figure.track.begin(), *snake.vacated);
        figure.tail += progress;
    }
    figure.neck = static_cast<double>(figure.track.size()) - 2.5 + progress;

    const Cell head = snake.head();
    if (snake.crashedAt) {
        // It goes under from the tail on, unless its crash has ended the round.
        constexpr std::chrono::duration<double> sinkingTime{0.7};
        const auto since = arena().time() - *snake.crashedAt;
        const bool endedIt = arena().isOver() && since < tickOf(arena().options().speed);
        if (since >= sinkingTime)
            return std::nullopt;
        figure.tail += endedIt ? 0 : (figure.neck - figure.tail) * (since / sinkingTime);
        figure.track.push_back(head.next(snake.heading));
        figure.neck += SnakeFigure::bumpDepth;
        figure.mood = SnakeFigure::Mood::Dizzy;
    } else if (arena().isOver()) {
        figure.mood = SnakeFigure::Mood::Happy;
    } else if (const Cell food = arena().food().value_or(head);
               std::abs(food.x - head.x) + std::abs(food.y - head.y) <= 3) {
        figure.mood = SnakeFigure::Mood::Hungry;
    }
    return figure;
}

} // namespace fowl::snake

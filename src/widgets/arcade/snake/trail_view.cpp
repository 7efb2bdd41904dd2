#include "widgets/arcade/snake/trail_view.h"

#include "library/preferences.h"
#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/kit/sprite.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fowl::snake {

TrailView::TrailView(const Context &context, QWidget *parent)
    : QWidget(parent), m_context(context), m_nextFrame(context.clock)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QRect TrailView::boxOf(Cell cell) const
{
    return Pool(*this, m_trail.grid()).boxOf(cell);
}

void TrailView::reset(const Trail &trail)
{
    m_trail = trail;
    m_track = trail.path();
    m_drawnLength = m_restingLength = trail.length();
    m_hasCrashed = false;
    m_nextFrame.cancel();
    update();
}

void TrailView::glideTo(const Trail &trail)
{
    m_trail = trail;
    const auto shared = std::ranges::mismatch(m_track, trail.path()).in1 - m_track.begin();
    if (shared < trail.length()) {
        m_track = trail.path();
        m_drawnLength = std::min(m_drawnLength, static_cast<double>(shared));
    }
    m_restingLength = trail.length();
    startGlide();
}

void TrailView::bump(Direction direction, bool isCrash)
{
    m_hasCrashed = isCrash;
    const Cell ahead = m_trail.head().next(direction);
    const int length = m_trail.length();
    if (length == 1 || ahead != m_trail.path()[length - 2]) {
        m_track = m_trail.path();
        m_track.push_back(ahead);
        m_drawnLength = length + SnakeFigure::bumpDepth;
        m_restingLength = isCrash ? m_drawnLength : length;
    }
    startGlide();
}

void TrailView::keyPressEvent(QKeyEvent *event)
{
    // A key held a moment too long would run the snake into the wall.
    const std::optional<Steering> steering = Steering::of(*event);
    if (!steering)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit steered(steering->direction);
}

void TrailView::mousePressEvent(QMouseEvent *event)
{
    pointAt(*event, false);
}

void TrailView::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(*event, true);
}

void TrailView::pointAt(const QMouseEvent &event, bool isDrag)
{
    if (!event.buttons().testFlag(Qt::LeftButton))
        return;
    const Cell cell = Pool(*this, m_trail.grid()).cellAt(event.position());
    const std::vector<Cell> &path = m_trail.path();
    const int length = static_cast<int>(std::ranges::find(path, cell) - path.begin()) + 1;
    if (const auto direction = m_trail.head().directionTo(cell); direction && m_trail.isFree(cell))
        emit steered(*direction);
    else if (isDrag ? length == m_trail.length() - 1 : length < m_trail.length())
        emit bodyPicked(length);
}

void TrailView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Grid grid = m_trail.grid();
    const Pool pool(*this, grid);
    pool.paint(painter, m_poolPicture);
    for (const Cell rock : m_trail.rocks())
        Sprite("snake/rock").paint(painter, pool.boxOf(rock));

    // A lily pad floats in every cell that the head has not covered yet.
    const auto reached = m_track.begin() + static_cast<int>(m_drawnLength + 0.2);
    for (int index = 0; index < grid.area(); ++index) {
        const Cell cell = grid.cellAt(index);
        if (std::ranges::count(m_trail.rocks(), cell) == 0 &&
            std::find(m_track.begin(), reached, cell) == reached)
            Sprite("snake/lily-pad").paint(painter, pool.boxOf(cell));
    }

    painter.setTransform(pool.transform());
    const SnakeFigure figure{.track = m_track,
                             .tail = 0.3,
                             .neck = m_drawnLength - 1.5,
                             .swim = 2.4 * m_drawnLength,
                             .mood = mood()};
    figure.paint(painter);
    paintMarks(painter);
}

void TrailView::startGlide()
{
    if (m_context.preferences.reducesMotion())
        m_drawnLength = m_restingLength;
    if (!m_nextFrame.isSet())
        m_lastFrame = m_context.clock.now();
    glide();
}

void TrailView::glide()
{
    // It closes a fixed share of the gap in a given time, so it keeps up with the fastest fingers.
    constexpr std::chrono::duration<double, std::milli> halfLife{30};
    constexpr std::chrono::milliseconds frameTime{16};
    const std::chrono::milliseconds now = m_context.clock.now();
    const double gap = (m_drawnLength - m_restingLength) *
                       std::exp2((std::exchange(m_lastFrame, now) - now) / halfLife);
    m_drawnLength = m_restingLength;
    if (std::abs(gap) > 0.01) {
        m_drawnLength += gap;
        if (!m_nextFrame.isSet())
            m_nextFrame.set(frameTime, [this] { glide(); });
    }
    update();
}

SnakeFigure::Mood TrailView::mood() const
{
    using enum SnakeFigure::Mood;
    if (m_trail.isFull())
        return Happy;
    if (m_hasCrashed || !m_trail.canMove())
        return Dizzy;
    return m_drawnLength < m_restingLength ? Hungry : Calm;
}

} // namespace fowl::snake

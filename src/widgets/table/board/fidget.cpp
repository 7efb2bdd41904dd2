#include "widgets/table/board/fidget.h"

#include "library/preferences.h"
#include "widgets/table/moment_page.h"

#include <utility>

namespace fowl {

namespace {

constexpr std::chrono::duration<qreal> jumpTime{0.36};
constexpr std::chrono::milliseconds blinkTime{140};

} // namespace

Fidget::Fidget(const Context &context, std::function<void()> redraw)
    : m_context(context), m_redraw(std::move(redraw)), m_nextFrame(context.clock),
      m_eyesOpen(context.clock)
{
}

void Fidget::jump(SeatSet birds)
{
    if (birds.empty() || m_context.preferences.reducesMotion())
        return;
    m_jumping = birds;
    m_takeOff = m_context.clock.now();
    m_jumped = 0;
    m_nextFrame.set(MomentPage::frameTime, [this] { showJump(); });
}

void Fidget::blink(Seat bird)
{
    if (m_context.preferences.reducesMotion())
        return;
    m_blinking = {bird};
    m_eyesOpen.set(blinkTime, [this] {
        m_blinking = {};
        m_redraw();
    });
}

void Fidget::pose(Seating &seats) const
{
    for (const Seat seat : m_jumping)
        seats.poses[seat] = BirdPose::hop(m_jumped, 16);
    for (const Seat seat : m_blinking) {
        if (seats.faceOf(seat) == Sprite::Face::Calm)
            seats.poses[seat].face = Sprite::Face::Asleep;
    }
}

void Fidget::showJump()
{
    m_jumped = (m_context.clock.now() - m_takeOff) / jumpTime;
    if (m_jumped < 1)
        m_nextFrame.set(MomentPage::frameTime, [this] { showJump(); });
    else
        m_jumping = {};
    m_redraw();
}

} // namespace fowl

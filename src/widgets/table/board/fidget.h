#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/pond/seating.h"

#include <functional>

namespace fowl {

/// A little life for a page that is otherwise still. It asks for frames only while a bird moves,
/// and for none with motion reduced.
class Fidget
{
public:
    Fidget(const Context &context, std::function<void()> redraw);

    void jump(SeatSet birds);
    void blink(Seat bird);
    /// Adds the present frame.
    void pose(Seating &seats) const;

private:
    void showJump();

    Context m_context;
    std::function<void()> m_redraw;
    SeatSet m_jumping;
    std::chrono::milliseconds m_takeOff{0};
    qreal m_jumped = 0;
    Alarm m_nextFrame;
    SeatSet m_blinking;
    Alarm m_eyesOpen;
};

} // namespace fowl

#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/table/table_page.h"

namespace fowl {

/// A public page that opens with a short performance. A click or a key skips it, and with motion
/// reduced there is none. A subclass draws each frame from the time, in notice() and seating().
class MomentPage : public TablePage
{
    Q_OBJECT

public:
    using Time = std::chrono::milliseconds;

    static constexpr Time frameTime{16};
    /// A click before this is the second half of the double click that brought the page up.
    static constexpr Time earliestSkip{400};

    bool isPlaying() const override { return m_length > Time::zero(); }
    void interrupt(Interruption why) override;

protected:
    MomentPage(const Context &context, const Screen &screen);

    /// A subclass calls this in place of refresh().
    void play(Time length);
    void finish();

    /// Once the moment is over, every time has been reached.
    bool hasReached(Time time) const { return !isPlaying() || m_elapsed >= time; }
    /// From 0 at the start of a stretch to 1 at its end.
    qreal progress(Time start, Time span) const;
    /// Sounds the cue at this time, or at the end if that comes first. Call it before play().
    void soundAt(Time time, Cue cue) { m_cue = {time, cue}; }

    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void showFrame();
    void soundIfDue();

    Context m_context;
    Alarm m_nextFrame;
    Time m_start{0};
    Time m_elapsed{0};
    Time m_length{0};
    std::optional<std::pair<Time, Cue>> m_cue;
};

} // namespace fowl

#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/table/table_page.h"

#include <map>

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

    /// Once the moment is over, every time has been reached.
    bool hasReached(Time time) const { return !isPlaying() || m_elapsed >= time; }
    /// From 0 at the start of a stretch to 1 at its end.
    qreal progress(Time start, Time span) const;
    /// Call it before play(). Of the cues that a skip passes over, only the last one sounds.
    void soundAt(Time time, Cue cue) { m_cues[time] = cue; }

    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void skip();
    void finish();
    void showFrame();
    void soundIfDue();

    Context m_context;
    Alarm m_nextFrame;
    Time m_start{0};
    Time m_elapsed{0};
    Time m_length{0};
    std::map<Time, Cue> m_cues;
};

} // namespace fowl

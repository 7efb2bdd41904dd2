#include "widgets/table/moment_page.h"

#include "library/preferences.h"

#include <QKeyEvent>

#include <algorithm>

namespace fowl {

MomentPage::MomentPage(const Context &context, const Screen &screen)
    : TablePage(screen), m_context(context), m_nextFrame(context.clock)
{
}

void MomentPage::interrupt(Interruption)
{
    skip();
}

void MomentPage::play(Time length)
{
    const bool isStill = m_context.preferences.reducesMotion() || shown().focus.isSkipped;
    m_length = isStill ? Time::zero() : length;
    m_start = m_context.clock.now();
    if (isPlaying())
        m_nextFrame.set(frameTime, [this] { showFrame(); });
    refresh();
}

void MomentPage::refresh()
{
    TablePage::refresh();
    if (shown().focus.isSkipped)
        finish();
}

void MomentPage::skip()
{
    if (isPlaying())
        changeFocus([](Focus &focus) { focus.isSkipped = true; });
}

void MomentPage::finish()
{
    if (!isPlaying())
        return;
    m_length = Time::zero();
    m_nextFrame.cancel();
    redraw();
    soundIfDue();
    emit ended();
}

qreal MomentPage::progress(Time start, Time span) const
{
    using Exact = std::chrono::duration<qreal>;
    return isPlaying() ? std::clamp(Exact(m_elapsed - start) / span, 0.0, 1.0) : 1;
}

void MomentPage::showEvent(QShowEvent *event)
{
    TablePage::showEvent(event);
    soundIfDue();
}

void MomentPage::keyPressEvent(QKeyEvent *event)
{
    const QList<int> skipping{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space};
    if (!isPlaying() || !skipping.contains(event->key()))
        TablePage::keyPressEvent(event);
    else if (!event->isAutoRepeat() && hasReached(earliestSkip))
        skip();
}

void MomentPage::mouseReleaseEvent(QMouseEvent *event)
{
    if (isPlaying() && hasReached(earliestSkip))
        skip();
    else
        TablePage::mouseReleaseEvent(event);
}

void MomentPage::showFrame()
{
    m_elapsed = m_context.clock.now() - m_start;
    if (m_elapsed >= m_length) {
        finish();
        return;
    }
    m_nextFrame.set(frameTime - m_elapsed % frameTime, [this] { showFrame(); });
    redraw();
    soundIfDue();
}

void MomentPage::soundIfDue()
{
    std::optional<Cue> due;
    while (!m_cues.empty() && hasReached(m_cues.begin()->first))
        due = m_cues.extract(m_cues.begin()).mapped();
    if (due)
        emit cued(*due);
}

} // namespace fowl

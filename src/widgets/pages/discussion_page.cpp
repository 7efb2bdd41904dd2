#include "widgets/pages/discussion_page.h"

#include "controller/game_controller.h"
#include "widgets/parts/timer_panel.h"

namespace fowl {

DiscussionPage::DiscussionPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn), m_timer(context.game.discussionTimer())
{
    addExtra(new TimerPanel(m_timer));
    connect(&m_timer, &DiscussionTimer::changed, this, &DiscussionPage::refresh);
    refresh();
}

TablePage::Notice DiscussionPage::notice() const
{
    const bool timeIsUp = m_timer.isOn() && m_timer.secondsLeft() == 0;
    return {timeIsUp ? tr("Time is up!") : tr("Who is lying?"),
            tr("Accuse, defend, bluff. The dead keep quiet."), tr("Start the vote")};
}

} // namespace fowl

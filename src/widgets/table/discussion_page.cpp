#include "widgets/table/discussion_page.h"

#include "controller/game_controller.h"
#include "widgets/table/talk_panel.h"
#include "widgets/table/timer_panel.h"

namespace fowl {

DiscussionPage::DiscussionPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn), m_timer(context.game.discussionTimer()),
      m_hasBots(game().party().hasBots())
{
    if (m_hasBots)
        addExtra(new TalkPanel(game()), 1);
    connect(&game(), &GameController::spoken, this, &DiscussionPage::refresh);
    auto *clock = new TimerPanel(m_timer);
    clock->setFixedHeight(m_hasBots ? 46 : 68);
    addExtra(clock);
    connect(&m_timer, &DiscussionTimer::changed, this, &DiscussionPage::refresh);
    refresh();
}

void DiscussionPage::resizeEvent(QResizeEvent *event)
{
    TablePage::resizeEvent(event);
    if (m_hasBots)
        enlargePanel();
}

TablePage::Notice DiscussionPage::notice() const
{
    if (m_hasBots)
        return {.button = tr("Start the vote")};
    const bool timeIsUp = m_timer.isOn() && m_timer.secondsLeft() == 0;
    return {timeIsUp ? tr("Time is up!") : tr("Who is lying?"),
            tr("Accuse, defend, bluff. The dead keep quiet."), tr("Start the vote")};
}

PondView::Seating DiscussionPage::seating() const
{
    PondView::Seating seats = TablePage::seating();
    for (const Said &said : game().hasGame() ? game().table().talk() : std::vector<Said>()) {
        seats.spotlit = {said.seat};
        if (said.statement.remark == Remark::Propose)
            seats.ballots[said.seat] = said.statement.about.target;
    }
    return seats;
}

} // namespace fowl

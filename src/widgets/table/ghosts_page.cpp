#include "widgets/table/ghosts_page.h"

#include "play/game_controller.h"

namespace fowl {

GhostsPage::GhostsPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn)
{
    connect(&pond(), &PondView::seatClicked, this, [this](Seat ghost) {
        m_voting = m_voting.contains(ghost) ? m_voting.without(ghost) : m_voting | SeatSet{ghost};
        refresh();
    });
    refresh();
}

TablePage::Notice GhostsPage::notice() const
{
    return {.headline = tr("Does a ghost vote today?"),
            .detail = tr("A ghost has one ballot for the rest of the game. Click each ghost that "
                         "spends it now."),
            .button = m_voting.empty() ? tr("No ghost votes")
                                       : tr("%n ghost(s) will vote", nullptr, m_voting.size()),
            .art = Sprite("show/ghost"),
            .isSpoken = true};
}

Seating GhostsPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.clickable = table().ghostBallots & game().party().people();
    seats.spotlit = m_voting;
    for (const Seat ghost : m_voting)
        seats.pins[ghost] = {.caption = tr("Votes today")};
    return seats;
}

void GhostsPage::leave()
{
    game().declareGhosts(m_voting);
}

} // namespace fowl

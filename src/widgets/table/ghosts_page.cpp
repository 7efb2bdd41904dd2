#include "widgets/table/ghosts_page.h"

namespace fowl {

GhostsPage::GhostsPage(const Screen &screen) : TablePage(screen)
{
    refresh();
}

void GhostsPage::clickBird(Seat ghost, int)
{
    Ballots ballots = shown().ballots;
    if (ballots.erase(ghost) == 0)
        ballots[ghost] = std::nullopt;
    emit ballotsEntered(ballots);
}

TablePage::Notice GhostsPage::notice() const
{
    const auto voting = static_cast<int>(shown().ballots.size());
    return {.headline = tr("Does a ghost vote today?"),
            .detail = tr("A ghost has one vote for the rest of the game.") + ' ' +
                      forHost(tr("Click each ghost who uses it now.")),
            .button =
                voting == 0 ? tr("No ghost votes") : tr("%n ghost(s) will vote", nullptr, voting),
            .art = Sprite("show/ghost"),
            .isSpoken = true};
}

Seating GhostsPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.clickable = table().ghostBallots & shown().party.people();
    for (const auto &[ghost, target] : shown().ballots) {
        seats.spotlit.insert(ghost);
        seats.tokens[ghost] = {{.caption = tr("Votes today")}};
    }
    return seats;
}

} // namespace fowl

#include "widgets/table/pause_page.h"

namespace fowl {

PausePage::PausePage(const Screen &screen) : TablePage(screen)
{
    refresh();
}

TablePage::Notice PausePage::notice() const
{
    return {.headline = tr("Paused"),
            .detail = tr("Every card is covered. Take your time."),
            .button = tr("Resume"),
            .art = Sprite("nobody")};
}

Seating PausePage::seating() const
{
    Seating seats = TablePage::seating();
    seats.darkness = nightDarkness;
    return seats;
}

} // namespace fowl

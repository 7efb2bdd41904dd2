#include "widgets/television/lap_page.h"

#include "text/phrase.h"

namespace fowl {

LapPage::LapPage(const Screen &screen) : TablePage(screen)
{
    refresh();
}

TablePage::Notice LapPage::notice() const
{
    if (!table().holder) {
        return {.headline = tr("Close your eyes"),
                .detail = tr("Open them only when the moderator taps your shoulder."),
                .art = Sprite("styles/moderator")};
    }
    const QStringList &names = shown().names;
    Notice turn{.headline = fill(tr("%1 has the laptop"), {names[*table().holder]}),
                .art = Sprite::ofPlayer(shown().party.plumageOf(*table().holder))};
    const SeatSet waiting = table().waiting & shown().party.people();
    if (shown().isSecondLook) {
        turn.detail = tr("It is a second look at their card.");
    } else if (!waiting.empty()) {
        turn.detail = fill(tr("Next: %1\n%n turn(s) after this one", nullptr, waiting.size()),
                           {names[waiting.first()]});
    }
    return turn;
}

Seating LapPage::seating() const
{
    Seating seats = TablePage::seating();
    if (table().holder)
        seats.spotlit = {*table().holder};
    if (table().stage == Stage::Deal || table().stage == Stage::Night) {
        seats.darkness = nightDarkness;
        seats.asleep = table().living - seats.spotlit;
    }
    return seats;
}

} // namespace fowl

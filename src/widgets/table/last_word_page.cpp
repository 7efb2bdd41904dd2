#include "widgets/table/last_word_page.h"

#include "model/pinboard.h"
#include "text/phrase.h"

namespace fowl {

LastWordPage::LastWordPage(const Screen &screen) : TablePage(screen)
{
    refresh();
}

void LastWordPage::clickBird(Seat seat, int)
{
    changeFocus([&](Focus &focus) { focus.pick = target() == seat ? Pick{} : Pick{seat}; });
}

TablePage::Notice LastWordPage::notice() const
{
    const Seat holder = *table().holder;
    const Pinboard board(table());
    return {.headline = fill(tr("%1 has a last word"), {shown().names[holder]}),
            .detail = target() ? fill(tr("Take %1 along?"), {shown().names[*target()]}) + ' ' +
                                     forHost(tr("Click again to spare them."))
                               : forHost(tr("Click a bird to take them along, or go alone.")),
            .button = target() ? tr("Take them along") : tr("Go alone"),
            .art = board.shown().contains(holder) ? Sprite::ofRole(board.shown().at(holder))
                                                  : Sprite("show/ghost"),
            .isSpoken = !target()};
}

Seating LastWordPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.mourn(*table().holder);
    seats.clickable = table().targets;
    if (target()) {
        seats.spotlit.insert(*target());
        seats.addBallot(*table().holder, target());
    }
    return seats;
}

void LastWordPage::leave()
{
    emit answered({target()});
}

AftermathPage::AftermathPage(const Screen &screen)
    : TablePage(screen), m_events(eventsSince([](const Event &event) {
          const auto *death = std::get_if<Died>(&event);
          return death && death->cause == Cause::Revenge;
      }))
{
    refresh();
}

TablePage::Notice AftermathPage::notice() const
{
    return {.headline = tr("Revenge!"),
            .detail = paragraphOf(narration().news(m_events)),
            .button = onward(tr("Continue")),
            .art = Sprite("show/ghost"),
            .isSpoken = true};
}

Seating AftermathPage::seating() const
{
    Seating seats = TablePage::seating();
    for (const Died &death : eventsOfKind<Died>(m_events))
        seats.mourn(death.seat);
    return seats;
}

} // namespace fowl

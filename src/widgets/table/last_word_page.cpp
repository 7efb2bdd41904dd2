#include "widgets/table/last_word_page.h"

#include "model/pinboard.h"
#include "text/phrase.h"

namespace fowl {

LastWordPage::LastWordPage(const Screen &screen) : TablePage(screen)
{
    connect(&pond(), &PondView::seatClicked, this, [this](Seat seat) {
        m_target = m_target == seat ? std::nullopt : std::optional(seat);
        redraw();
    });
    refresh();
}

TablePage::Notice LastWordPage::notice() const
{
    const Seat holder = *table().holder;
    const Pinboard board(table());
    return {.headline = fill(tr("%1 has a last word"), {shown().names[holder]}),
            .detail = m_target ? fill(tr("Take %1 along? Click again to spare that bird."),
                                      {shown().names[*m_target]})
                               : tr("Click a bird to take it along, or go alone."),
            .button = m_target ? tr("Take it along") : tr("Go alone"),
            .art = board.shown().contains(holder) ? Sprite::ofRole(board.shown().at(holder))
                                                  : Sprite("show/ghost"),
            .isSpoken = !m_target};
}

Seating LastWordPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.mourn(*table().holder);
    seats.clickable = table().targets;
    if (m_target) {
        seats.spotlit.insert(*m_target);
        seats.addBallot(*table().holder, m_target);
    }
    return seats;
}

void LastWordPage::leave()
{
    emit answered({m_target});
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

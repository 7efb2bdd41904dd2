#include "widgets/tour.h"

#include "support/crowded_game.h"

#include <map>

namespace fowl::test {

namespace {

std::map<QString, Tour::Leg> &tourLegs()
{
    static std::map<QString, Tour::Leg> all;
    return all;
}

} // namespace

Tour::Tour(const Plan &plan, const Visitor &visitor)
    : m_plan(plan), m_visitor(visitor), m_table(plan.language)
{
    if (plan.prepare)
        plan.prepare(m_table);
}

bool Tour::addLeg(const QString &name, Leg leg)
{
    return tourLegs().emplace(name, leg).second;
}

void Tour::takeEveryLeg(const Plan &plan, const Visitor &visitor)
{
    const QString only = qEnvironmentVariable("FOWL_TOUR_LEG");
    for (const auto &[name, leg] : tourLegs()) {
        if (only.isEmpty() || only == name) {
            Tour tour(plan, visitor);
            leg(tour);
        }
    }
}

void Tour::arrive(const QString &stop)
{
    m_table.unlock();
    visit(stop);
}

void Tour::visitDialog(const QString &button)
{
    m_table.click(button);
    visit("dialog of " + button);
    m_table.press(Qt::Key_Escape);
}

Party Tour::seat(Party party, std::optional<BotLevel> extras) const
{
    if (!m_plan.crowd)
        return party;
    std::vector<Role> cards = party.deck.cards();
    cards.resize(maxPartySize, Role::Goose);
    party.deck = Deck::of(cards);
    party.players.resize(maxPartySize, {.role = Role::Goose, .bot = extras});
    for (Seat seat = 0; seat < maxPartySize; ++seat)
        party.players[seat].name = longestName(*m_plan.crowd, seat).toStdString();
    return party;
}

} // namespace fowl::test

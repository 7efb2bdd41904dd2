#include "bots/belief/belief.h"

#include <algorithm>

namespace fowl::bot {

Belief::Belief(const Cards &cards, const Deals &deals, int round) : m_seats(cards.all().size())
{
    const std::vector<PerCard> dealt = deals.chances();
    cards.forEachGuise(round, [&](Card card, Role role, float share) {
        const auto side = static_cast<std::size_t>(sideOf(role));
        const float threat = hasTrait(role, Status::Predator) ? 1 : 0;
        const float menace = menaceOf(role);
        for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
            const float chance = dealt[seat][card] * share;
            Chances &chances = m_seats[seat];
            chances.byRole[codeOf(role)] += chance;
            chances.bySide[side] += chance;
            chances.threat += chance * threat;
            chances.menace += chance * menace;
        }
    });
}

float Belief::chance(Seat seat, Status trait) const
{
    float total = 0;
    for (const Role role : allRoles)
        total += hasTrait(role, trait) ? chance(seat, role) : 0;
    return total;
}

float Belief::chance(Seat seat, Ability ability) const
{
    float total = 0;
    for (const Role role : allRoles)
        total += chance(seat, role) > 0 && hasAbility(role, ability) ? chance(seat, role) : 0;
    return total;
}

Role Belief::likeliestRole(Seat seat) const
{
    return std::ranges::max(allRoles, {}, [&](Role role) { return chance(seat, role); });
}

} // namespace fowl::bot

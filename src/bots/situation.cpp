#include "bots/situation.h"

#include <algorithm>

namespace fowl::bot {

SeatSet Situation::flock() const
{
    SeatSet seats;
    for (const Flockmate &mate : own.flock)
        seats.insert(mate.seat);
    return seats;
}

const Belief &Situation::belief()
{
    if (!m_belief)
        m_belief.emplace(table.deck, gatherEvidence(table, &own));
    return *m_belief;
}

const Belief &Situation::commonBelief()
{
    if (!m_commonBelief)
        m_commonBelief.emplace(table.deck, gatherEvidence(table, nullptr));
    return *m_commonBelief;
}

int Situation::margin() const
{
    int flockSize = table.deck.count(Side::Ducks);
    for (const Event &event : table.log) {
        const auto *vote = std::get_if<VoteHeld>(&event);
        const auto *death = std::get_if<Died>(&event);
        flockSize -= (vote && vote->wasDuck) || (death && death->byOwnHand) ? 1 : 0;
    }
    if (sideOf(own.role) == Side::Ducks)
        flockSize = 1 + (flock() & table.living).size();
    return table.living.size() - 2 * flockSize;
}

std::pair<Pick, float> Situation::surestGuess(SeatSet seats)
{
    const auto likeliestRole = [this](Seat seat) {
        return std::ranges::max(allRoles, {},
                                [&](Role role) { return belief().chance(seat, role); });
    };
    const std::optional<Seat> target =
        best(seats, [&](Seat seat) { return belief().chance(seat, likeliestRole(seat)); });
    if (!target)
        return {};
    const Role role = likeliestRole(*target);
    return {{target, role}, belief().chance(*target, role)};
}

} // namespace fowl::bot

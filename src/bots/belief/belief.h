#pragma once

#include "bots/belief/deals.h"

namespace fowl::bot {

/// What the geese gain by a role's exile: 1 for a predator, and below 0 if exile is its goal.
constexpr float menaceOf(Role role)
{
    if (hasTrait(role, Status::Predator))
        return 1;
    if (hasTrait(role, Status::WinsByExile))
        return -1;
    return sideOf(role) == Side::Itself ? 0.3F : 0;
}

/// What a set of deals says of each seat in one round.
class Belief
{
public:
    Belief() = default;
    Belief(const Cards &cards, const Deals &deals, int round);

    float chance(Seat seat, Role role) const { return m_seats[seat].byRole[codeOf(role)]; }
    float chance(Seat seat, Side side) const
    {
        return m_seats[seat].bySide[static_cast<std::size_t>(side)];
    }
    float chance(Seat seat, Status trait) const;
    float chance(Seat seat, Ability ability) const;
    /// The chance that the seat is a predator.
    float threat(Seat seat) const { return m_seats[seat].threat; }
    /// What the geese can expect to gain by its exile.
    float menace(Seat seat) const { return m_seats[seat].menace; }
    Role likeliestRole(Seat seat) const;

private:
    struct Chances {
        std::array<float, roleCount> byRole{};
        std::array<float, 3> bySide{};
        float threat = 0;
        float menace = 0;
    };

    std::vector<Chances> m_seats;
};

} // namespace fowl::bot

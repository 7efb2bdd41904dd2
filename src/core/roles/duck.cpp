#include "core/roles/duck.h"

#include "core/world.h"

namespace fowl {

std::optional<Refusal> Duck::obstacle(Ability ability, const World &world) const
{
    if (ability == Ability::Kill && world.isKillLimitReached())
        return Refusal::KillLimitReached;
    return std::nullopt;
}

Result Duck::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    world.countDuckKill();
    return world.kill(*this, target);
}

std::optional<Role> Duck::looksTo(const Bird &viewer) const
{
    return sideOf(viewer.role()) == Side::Ducks ? std::optional(role()) : std::nullopt;
}

bool Duck::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    const SeatSet flock = birds.on(Side::Ducks) & birds.living();
    return birds.isAlive(seat()) && flock.size() >= (birds.living() - flock).size();
}

} // namespace fowl

#include "core/roles/duck.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Duck::abilities() const
{
    static constexpr std::array own{Ability::Kill};
    return own;
}

std::optional<Refusal> Duck::obstacle(Ability, const Night &night) const
{
    if (night.isKillLimitReached())
        return Refusal::KillLimitReached;
    return std::nullopt;
}

Result Duck::use(Ability, Bird &target, std::optional<Role>, Night &night)
{
    night.countDuckKill();
    return night.kill(*this, target);
}

bool Duck::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    const SeatSet flock = birds.on(Side::Ducks) & birds.living();
    return birds.isAlive(seat()) && flock.size() >= (birds.living() - flock).size();
}

} // namespace fowl

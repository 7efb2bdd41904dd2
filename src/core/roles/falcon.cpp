#include "core/roles/falcon.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Falcon::abilities() const
{
    static constexpr std::array own{Ability::Kill};
    return own;
}

Result Falcon::use(Ability, Bird &target, std::optional<Role>, Night &night)
{
    return night.kill(*this, target);
}

bool Falcon::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && birds.living().size() <= 2;
}

} // namespace fowl

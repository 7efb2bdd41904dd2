#include "core/roles/falcon.h"

#include "core/world.h"

namespace fowl {

Result Falcon::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    return world.kill(*this, target);
}

bool Falcon::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && birds.living().size() <= 2;
}

} // namespace fowl

#include "core/roles/sheriff.h"

#include "core/world.h"

namespace fowl {

Result Sheriff::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    const Bird *victim = world.attack(*this, target);
    if (!victim)
        return {Effect::Foiled};
    if (sideOf(victim->role()) != Side::Geese)
        return {Effect::Done};
    world.doom(seat(), Demise::Remorse);
    return {Effect::Backfired};
}

} // namespace fowl

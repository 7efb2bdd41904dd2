#include "core/roles/sheriff.h"

#include "core/world.h"

namespace fowl {

Result Sheriff::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    if (sideOf(world.attack(*this, target).role()) != Side::Geese)
        return {Effect::Done};
    world.perish(*this);
    return {Effect::Backfired};
}

} // namespace fowl

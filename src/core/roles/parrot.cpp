#include "core/roles/parrot.h"

#include "core/world.h"

namespace fowl {

Result Parrot::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    world.changeRole(seat(), target.role());
    return {Effect::Done, world.hasTracks() ? std::optional(target.role()) : std::nullopt};
}

} // namespace fowl

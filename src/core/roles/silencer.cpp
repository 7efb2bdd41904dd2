#include "core/roles/silencer.h"

#include "core/world.h"

namespace fowl {

Result Silencer::use(Ability ability, Bird &target, std::optional<Role> guess, World &world)
{
    if (ability != Ability::Silence)
        return Duck::use(ability, target, guess, world);
    world.give(target.seat(), Status::Silenced);
    return {Effect::Done};
}

} // namespace fowl

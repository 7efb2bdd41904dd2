#include "core/roles/framer.h"

#include "core/world.h"

namespace fowl {

Result Framer::use(Ability ability, Bird &target, std::optional<Role> guess, World &world)
{
    if (ability != Ability::Frame)
        return Duck::use(ability, target, guess, world);
    world.give(target.seat(), Status::LooksGuilty);
    return {Effect::Done};
}

} // namespace fowl

#include "core/roles/framer.h"

#include "core/world.h"

namespace fowl {

Result Framer::use(Ability ability, Bird &target, std::optional<Role> guess, World &world)
{
    if (ability != Ability::Frame)
        return Duck::use(ability, target, guess, world);
    m_framed = target.seat();
    world.give(target.seat(), Status::LooksGuilty);
    return {Effect::Done};
}

// With tracks a detective is answered before the night's orders, so a frame has to hold a night
// more.
void Framer::nightFalls(World &world)
{
    if (m_framed && world.hasTracks())
        world.give(*m_framed, Status::LooksGuilty);
    m_framed.reset();
}

} // namespace fowl

#include "core/roles/tracker.h"

#include "core/world.h"

namespace fowl {

Result Tracker::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    if (world.hasTracks())
        return world.sighting(target.seat());
    const bool wentOut = world.birds().has(target.seat(), Status::WentOut);
    return {wentOut ? Effect::FoundActive : Effect::FoundIdle};
}

} // namespace fowl

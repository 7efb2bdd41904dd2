#include "core/roles/detective.h"

#include "core/world.h"

namespace fowl {

Result Detective::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    const BirdList &birds = world.birds();
    const bool isCaught = birds.has(target.seat(), Status::HasKilled) &&
                          !birds.has(target.seat(), Status::LooksHarmless);
    return {isCaught ? Effect::FoundKiller : Effect::FoundHarmless};
}

} // namespace fowl

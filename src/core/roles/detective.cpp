#include "core/roles/detective.h"

#include "core/world.h"

namespace fowl {

Result Detective::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    const BirdList &birds = world.birds();
    const SeatSet guilty = birds.with(Status::HasKilled) | birds.with(Status::LooksGuilty);
    const bool isCaught = (guilty - birds.with(Status::LooksHarmless)).contains(target.seat());
    return {isCaught ? Effect::FoundKiller : Effect::FoundHarmless};
}

} // namespace fowl

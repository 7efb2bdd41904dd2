#include "core/roles/lover.h"

#include "core/world.h"

namespace fowl {

void Lover::meetDeath(Seat dead, Fate fate, World &world)
{
    // A player who has to go home takes nobody with them.
    if (world.birds()[dead].role() == role() && fate != Fate::Left)
        world.doom(seat(), Demise::Grief);
}

std::optional<Role> Lover::looksTo(const Bird &viewer) const
{
    return viewer.role() == role() ? std::optional(role()) : std::nullopt;
}

} // namespace fowl

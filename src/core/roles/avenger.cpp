#include "core/roles/avenger.h"

#include "core/world.h"

namespace fowl {

Result Avenger::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    world.doom(target.seat(), Demise::Revenge, seat());
    return {Effect::Done};
}

void Avenger::meetDeath(Seat dead, Fate fate, World &world)
{
    if (dead != seat() || fate == Fate::Left)
        return;
    world.unmask(*this);
    world.give(seat(), Status::HasLastWord);
}

} // namespace fowl

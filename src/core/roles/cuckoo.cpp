#include "core/roles/cuckoo.h"

#include "core/world.h"

namespace fowl {

void Cuckoo::takeSeat(World &world)
{
    const SeatSet candidates = world.birds().on(Side::Geese) & world.birds().living();
    if (candidates.empty())
        world.changeRole(seat(), geese.emblem);
    else
        m_mark = world.chance().among(candidates);
}

void Cuckoo::meetDeath(Seat dead, Fate fate, World &world)
{
    if (dead != m_mark || !world.birds().isAlive(seat()))
        return;
    m_hasWon = fate == Fate::Exiled;
    if (!m_hasWon)
        world.changeRole(seat(), geese.emblem);
}

} // namespace fowl

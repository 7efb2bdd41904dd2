#include "core/roles/vulture.h"

#include "core/world.h"

#include <algorithm>

namespace fowl {

Result Vulture::use(Ability, Bird &target, std::optional<Role>, World &)
{
    m_eaten.insert(target.seat());
    return {Effect::Done};
}

std::optional<int> Vulture::stillNeeded(const BirdList &birds) const
{
    return std::max(0, (birds.size() + 2) / 3 - m_eaten.size());
}

// A meal is gone only now, or the order of seats would decide what a mortician can examine.
void Vulture::nightFalls(World &world)
{
    for (const Seat body : m_eaten)
        world.give(body, Status::BodyIsGone);
}

bool Vulture::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && stillNeeded(birds) == 0;
}

} // namespace fowl

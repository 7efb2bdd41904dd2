#include "core/roles/pigeon.h"

#include "core/world.h"

namespace fowl {

Result Pigeon::use(Ability, Bird &target, std::optional<Role>, World &)
{
    m_infected.insert(target.seat());
    return {Effect::Done};
}

std::optional<int> Pigeon::stillNeeded(const BirdList &birds) const
{
    return (birds.living().without(seat()) - m_infected).size();
}

bool Pigeon::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && stillNeeded(birds) == 0;
}

} // namespace fowl

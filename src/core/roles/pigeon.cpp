#include "core/roles/pigeon.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Pigeon::abilities() const
{
    static constexpr std::array own{Ability::Infect};
    return own;
}

Result Pigeon::use(Ability, Bird &target, std::optional<Role>, Night &)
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

#include "core/roles/assassin.h"

#include "core/world.h"

namespace fowl {

std::optional<Refusal> Assassin::obstacle(Ability ability, const World &world) const
{
    if (ability != Ability::Assassinate)
        return Duck::obstacle(ability, world);
    if (m_attemptsLeft == 0)
        return Refusal::NoAttemptsLeft;
    return std::nullopt;
}

Result Assassin::use(Ability ability, Bird &target, std::optional<Role> guess, World &world)
{
    if (ability != Ability::Assassinate)
        return Duck::use(ability, target, guess, world);
    --m_attemptsLeft;
    return guess == target.role() ? world.kill(*this, target) : world.backfire(*this);
}

} // namespace fowl

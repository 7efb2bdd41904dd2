#include "core/roles/assassin.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Assassin::abilities() const
{
    static constexpr std::array own{Ability::Assassinate, Ability::Kill};
    return own;
}

std::optional<Refusal> Assassin::obstacle(Ability ability, const Night &night) const
{
    if (ability != Ability::Assassinate)
        return Duck::obstacle(ability, night);
    if (m_attemptsLeft == 0)
        return Refusal::NoAttemptsLeft;
    return std::nullopt;
}

Result Assassin::use(Ability ability, Bird &target, std::optional<Role> guess, Night &night)
{
    if (ability != Ability::Assassinate)
        return Duck::use(ability, target, guess, night);
    --m_attemptsLeft;
    return guess == target.role() ? night.kill(*this, target) : night.backfire(*this);
}

} // namespace fowl

#include "core/roles/vigilante.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Vigilante::abilities() const
{
    static constexpr std::array own{Ability::Kill};
    return own;
}

std::optional<Refusal> Vigilante::obstacle(Ability, const Night &) const
{
    if (m_hasKilled)
        return Refusal::NoAttemptsLeft;
    return std::nullopt;
}

Result Vigilante::use(Ability, Bird &target, std::optional<Role>, Night &night)
{
    m_hasKilled = true;
    return night.kill(*this, target);
}

} // namespace fowl

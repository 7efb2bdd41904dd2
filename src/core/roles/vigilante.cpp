#include "core/roles/vigilante.h"

#include "core/world.h"

namespace fowl {

std::optional<Refusal> Vigilante::obstacle(Ability, const World &) const
{
    if (m_hasKilled)
        return Refusal::NoAttemptsLeft;
    return std::nullopt;
}

Result Vigilante::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    m_hasKilled = true;
    return world.kill(*this, target);
}

} // namespace fowl

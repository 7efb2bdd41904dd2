#include "core/bird.h"

#include "core/world.h"

namespace fowl {

std::optional<Refusal> Bird::obstacle(Ability, const World &) const
{
    return std::nullopt;
}

SeatSet Bird::targets(Ability ability, const World &world) const
{
    return world.inAimOf(m_seat, factsOf(ability).aim);
}

Result Bird::use(Ability, Bird &, std::optional<Role>, World &)
{
    return {Effect::Void};
}

} // namespace fowl

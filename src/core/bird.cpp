#include "core/bird.h"

#include "core/night.h"

namespace fowl {

std::optional<Refusal> Bird::obstacle(Ability, const Night &) const
{
    return std::nullopt;
}

SeatSet Bird::targets(Ability, const Night &night) const
{
    return night.birds().living().without(m_seat);
}

Result Bird::use(Ability, Bird &, std::optional<Role>, Night &)
{
    return {Effect::Void};
}

} // namespace fowl

#include "core/roles/mortician.h"

#include "core/world.h"

namespace fowl {

// With tracks, a mortician that has seen every body is more use as a witness.
std::optional<Refusal> Mortician::obstacle(Ability ability, const World &world) const
{
    if (world.hasTracks() && (targets(ability, world) - m_examined).empty())
        return Refusal::NoCorpse;
    return std::nullopt;
}

Result Mortician::use(Ability, Bird &target, std::optional<Role>, World &)
{
    m_examined.insert(target.seat());
    return {Effect::Done, target.role()};
}

} // namespace fowl

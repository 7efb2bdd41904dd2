#include "core/roles/mortician.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Mortician::abilities() const
{
    static constexpr std::array own{Ability::Examine};
    return own;
}

std::optional<Refusal> Mortician::obstacle(Ability ability, const Night &night) const
{
    if (targets(ability, night).empty())
        return Refusal::NoCorpse;
    return std::nullopt;
}

SeatSet Mortician::targets(Ability, const Night &night) const
{
    SeatSet bodies = night.birds().dead();
    for (const Seat seat : night.birds().all())
        bodies = bodies - night.birds()[seat].hiddenBodies();
    return bodies;
}

Result Mortician::use(Ability, Bird &target, std::optional<Role>, Night &)
{
    return {Effect::Done, target.role()};
}

} // namespace fowl

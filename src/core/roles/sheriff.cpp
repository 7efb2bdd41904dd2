#include "core/roles/sheriff.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Sheriff::abilities() const
{
    static constexpr std::array own{Ability::Kill};
    return own;
}

Result Sheriff::use(Ability, Bird &target, std::optional<Role>, Night &night)
{
    if (sideOf(night.attack(*this, target).role()) != Side::Geese)
        return {Effect::Done};
    night.perish(*this);
    return {Effect::Backfired};
}

} // namespace fowl

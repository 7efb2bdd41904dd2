#include "core/roles/detective.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Detective::abilities() const
{
    static constexpr std::array own{Ability::Investigate};
    return own;
}

Result Detective::use(Ability, Bird &target, std::optional<Role>, Night &night)
{
    const bool isCaught = night.hasKilled(target) && !target.looksHarmless();
    return {isCaught ? Effect::FoundKiller : Effect::FoundHarmless};
}

} // namespace fowl

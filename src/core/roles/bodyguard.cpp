#include "core/roles/bodyguard.h"

#include "core/night.h"

namespace fowl {

std::span<const Ability> Bodyguard::abilities() const
{
    static constexpr std::array own{Ability::Guard};
    return own;
}

Result Bodyguard::use(Ability, Bird &target, std::optional<Role>, Night &)
{
    m_ward = target.seat();
    return {Effect::Done};
}

} // namespace fowl

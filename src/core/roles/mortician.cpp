#include "core/roles/mortician.h"

namespace fowl {

Result Mortician::use(Ability, Bird &target, std::optional<Role>, World &)
{
    return {Effect::Done, target.role()};
}

} // namespace fowl

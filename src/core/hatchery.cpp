#include "core/hatchery.h"

#include "every_role.h"

namespace fowl {

std::unique_ptr<Bird> hatch(Seat seat, Role role)
{
    static constexpr auto hatchers =
        gather<Role, roleCount>([]<Role Each>() { return hatcher<Each>; });
    return hatchers.at(codeOf(role))(seat, role);
}

} // namespace fowl

#include "model/role.h"

#include <algorithm>

namespace fowl {

static_assert(std::ranges::is_sorted(allRoles) && codeOf(allRoles.back()) == roleCount - 1,
              "roleTable must list the roles in the order of their codes");

std::optional<Role> roleWithCode(int code)
{
    if (code < 0 || code > codeOf(allRoles.back()))
        return std::nullopt;
    return static_cast<Role>(code);
}

std::optional<Role> roleWithKey(std::string_view key)
{
    for (const RoleFacts &facts : roleTable) {
        if (facts.key == key)
            return facts.role;
    }
    return std::nullopt;
}

} // namespace fowl

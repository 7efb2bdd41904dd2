#include "model/role.h"

namespace fowl {

std::optional<Role> roleWithCode(int code)
{
    if (code < 0 || code > codeOf(allRoles.back()))
        return std::nullopt;
    return static_cast<Role>(code);
}

std::optional<Role> roleWithKey(std::string_view key)
{
    return findByKey(roleTable, &RoleFacts::role, key);
}

} // namespace fowl

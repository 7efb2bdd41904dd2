#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Spy>()
{
    return {
        .name = RoleText::tr("Spy Duck"),
        .ability = RoleText::tr(
            "You kill as a duck. If you alone vote for a bird, your next card shows its role."),
        .tip = RoleText::tr(
            "When the vote is safe anyway, spend your ballot on a bird that nobody has named."),
    };
}

} // namespace fowl

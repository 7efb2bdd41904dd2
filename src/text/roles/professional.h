#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Professional>()
{
    return {
        .name = RoleText::tr("Professional Duck"),
        .ability = RoleText::tr("You kill as a duck, and a detective always finds you harmless."),
        .tip = RoleText::tr(
            "Do the flock's killing yourself, and invite the detective to check on you."),
    };
}

} // namespace fowl

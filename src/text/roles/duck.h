#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Duck>()
{
    return {
        .name = RoleText::tr("Duck"),
        .ability = RoleText::tr("You know the other ducks. Each night you may kill a bird, up to "
                                "the limit that the flock shares."),
        .tip = RoleText::tr("A detective only catches a bird that killed tonight. When you are "
                            "suspected, lie low."),
    };
}

} // namespace fowl

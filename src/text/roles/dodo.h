#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Dodo>()
{
    return {
        .name = RoleText::tr("Dodo Bird"),
        .ability = RoleText::tr(
            "You have no ability at night. If you are killed in the dark, you win nothing."),
        .goal = RoleText::tr("You win alone, at once, if the table votes you out."),
        .tip = RoleText::tr("Act like a duck that is trying to act like a goose. Too much, and "
                            "they will smell a dodo."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Falcon>()
{
    return {
        .name = RoleText::tr("Falcon"),
        .ability = RoleText::tr("Each night you may kill a bird, before any duck does. Your ballot "
                                "always counts as a skip."),
        .goal = RoleText::tr("You win alone when at most one other bird is left."),
        .tip = RoleText::tr("Two deaths in a night tell the table that you are still about. "
                            "Sometimes it pays to wait."),
    };
}

} // namespace fowl

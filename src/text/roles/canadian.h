#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Canadian>()
{
    return {
        .name = RoleText::tr("Canadian Goose"),
        .ability = RoleText::tr("If you are killed at night, dawn tells everyone who did it."),
        .tip = RoleText::tr("You are the bait. Pass for a detective, and let them come for you."),
    };
}

} // namespace fowl

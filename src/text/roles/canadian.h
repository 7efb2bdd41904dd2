#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Canadian>(const Setting &)
{
    return {
        .name = RoleText::tr("Canadian Goose"),
        .glance = RoleText::tr("If it is killed, dawn names its killer."),
        .ability = RoleText::tr("If you are killed at night, dawn tells everyone who did it."),
        .tip = RoleText::tr(
            "You are the bait. Act as if you knew too much, and let them come for you."),
    };
}

} // namespace fowl

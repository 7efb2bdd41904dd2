#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Mimic>(const Setting &)
{
    return {
        .name = RoleText::tr("Mimic Goose"),
        .glance = RoleText::tr("The ducks take it for one of their own."),
        .ability =
            RoleText::tr("The ducks take you for a fellow duck. You do not know who they are."),
        .tip = RoleText::tr("The ducks will stand by you. Watch who defends you for no reason."),
    };
}

} // namespace fowl

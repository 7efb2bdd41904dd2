#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Mimic>()
{
    return {
        .name = RoleText::tr("Mimic Goose"),
        .ability =
            RoleText::tr("The ducks see you as one of their flock. You see nothing of them."),
        .tip = RoleText::tr(
            "The ducks will spare you and stand by you. Watch who defends you for no reason."),
    };
}

} // namespace fowl

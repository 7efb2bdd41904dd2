#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Politician>(const Setting &)
{
    return {
        .name = RoleText::tr("Politician Goose"),
        .glance = RoleText::tr("Survives its first exile."),
        .ability =
            RoleText::tr("The first time you would be exiled, your card is shown and you stay."),
        .tip = RoleText::tr(
            "You can afford to be loud. A vote against you proves that you are a goose."),
    };
}

} // namespace fowl

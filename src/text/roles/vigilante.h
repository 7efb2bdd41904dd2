#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Vigilante>(const Setting &)
{
    return {
        .name = RoleText::tr("Vigilante Goose"),
        .glance = RoleText::tr("May kill once in a game."),
        .ability =
            RoleText::tr("Once in the game you may kill a bird at night, at no risk to yourself."),
        .tip =
            RoleText::tr("A shot that you take to the grave helps nobody. Use it before the end."),
    };
}

} // namespace fowl

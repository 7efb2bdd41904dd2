#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Sheriff>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Sheriff Goose"),
        .glance = RoleText::tr("May kill, but dies too if it hits a goose."),
        .ability = nightlyKill(setting) + ' ' +
                   RoleText::tr("If the one that dies is on the geese's side, you die too."),
        .tip = RoleText::tr("A wrong shot costs the geese two birds. Wait until you are sure."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Sheriff>()
{
    return {
        .name = RoleText::tr("Sheriff Goose"),
        .ability = RoleText::tr("Each night you may kill a bird. If the one that dies is on the "
                                "geese's side, you die too."),
        .tip = RoleText::tr("A wrong shot costs the geese two birds. Wait until you are sure."),
    };
}

} // namespace fowl

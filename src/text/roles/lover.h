#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Lover>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Lover Goose"),
        .glance = setting.isShortCase()
                      ? RoleText::tr("A pair who know each other to be geese.")
                      : RoleText::tr("A pair who know each other, and die together."),
        .ability = setting.isShortCase()
                       ? RoleText::tr("You know the other lover, who is surely a goose.")
                       : RoleText::tr(
                             "You know the other lover. When one of you dies, so does the other."),
        .tip = setting.isShortCase()
                   ? RoleText::tr("Believe what your partner saw, and look for somebody else.")
                   : RoleText::tr("You can vouch for each other, but it tells the ducks where one "
                                  "kill makes two."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Lover>(const Setting &)
{
    return {
        .name = RoleText::tr("Lover Goose"),
        .glance = RoleText::tr("A pair who know each other, and die together."),
        .ability =
            RoleText::tr("You know the other lover. When one of you dies, so does the other."),
        .tip = RoleText::tr(
            "You can vouch for each other, but it tells the ducks where one kill makes two."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Mortician>()
{
    return {
        .name = RoleText::tr("Mortician Goose"),
        .ability = RoleText::tr(
            "Each round you may examine a dead bird, killed or exiled, and learn its exact role."),
        .tip = RoleText::tr(
            "If the real detective lies dead, anyone who claims to be the detective is lying."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Examine>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whose body do you examine?"),
        .hint = CardText::tr("Pick a dead bird. You learn at once which role it held."),
        .order = CardText::tr("examine %1"),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Mortician>(const Setting &)
{
    return {
        .name = RoleText::tr("Mortician Goose"),
        .glance = RoleText::tr("Learns the role of a dead bird."),
        .ability = RoleText::tr(
            "Each round you may examine a dead bird, killed or exiled, and learn its exact role."),
        .tip = RoleText::tr(
            "If the only bird of a role lies dead, anyone who claims that role is lying."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Examine>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whose body do you examine?"),
        .hint = CardText::tr("Pick a dead player. You learn at once which role they held."),
        .order = CardText::tr("examine %1"),
        .story = CardText::tr("Examined %1, and found the %2."),
        .answer = CardText::tr("The role of %1: %2."),
    };
}

} // namespace fowl

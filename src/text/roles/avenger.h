#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Avenger>(const Setting &)
{
    return {
        .name = RoleText::tr("Avenger Goose"),
        .glance = RoleText::tr("Takes a bird with it when it goes."),
        .ability = RoleText::tr("When you are killed or exiled, you may take one player with you, "
                                "while everyone watches."),
        .tip = RoleText::tr("Always have a name ready. If you are not sure of it, go alone."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Avenge>(const Circumstances &)
{
    return {
        .order = CardText::tr("take revenge on %1"),
        .story = CardText::tr("Took revenge on %1."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Silencer>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Silencer Duck"),
        .glance = RoleText::tr("Also keeps a bird from speaking and voting."),
        .ability = nightlyKill(setting) + ' ' +
                   RoleText::tr(
                       "You may also silence a player: they neither speak nor vote the next day."),
        .tip =
            RoleText::tr("A silenced bird looks innocent. Now and then, silence one of your own."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Silence>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you silence?"),
        .hint = CardText::tr("Everyone is told at dawn, and they neither speak nor vote all day."),
        .order = CardText::tr("silence %1"),
        .story = CardText::tr("Silenced %1."),
        .answer = CardText::tr("You silence %1 for the day."),
    };
}

} // namespace fowl

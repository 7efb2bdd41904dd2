#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Silencer>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Silencer Duck"),
        .glance = RoleText::tr("Also keeps a bird from speaking and voting."),
        .ability =
            nightlyKill(setting) + ' ' +
            RoleText::tr("You may also silence a bird: it neither speaks nor votes the next day."),
        .tip =
            RoleText::tr("A silenced bird looks innocent. Now and then, silence one of your own."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Silence>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you silence?"),
        .hint = CardText::tr("Dawn names that bird, and it neither speaks nor votes all day."),
        .order = CardText::tr("silence %1"),
        .answer = CardText::tr("You silence %1 for the day."),
    };
}

} // namespace fowl

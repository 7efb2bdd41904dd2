#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Recruiter>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Recruiter Duck"),
        .glance = RoleText::tr("Once, turns a plain goose into a duck."),
        .ability =
            nightlyKill(setting) + ' ' +
            RoleText::tr("Once, in place of a kill, you may turn a plain goose into a duck."),
        .tip = RoleText::tr(
            "It fails on any other role. A goose that the table trusts makes the best recruit."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Recruit>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you recruit?"),
        .hint = CardText::tr("Only once, and in place of your kill. A plain goose is a duck from "
                             "the next night on."),
        .order = CardText::tr("recruit %1"),
        .story = CardText::tr("Recruited %1."),
        .answer = CardText::tr("You try to recruit %1."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Detective>()
{
    return {
        .name = RoleText::tr("Detective Goose"),
        .ability = RoleText::tr("Each round you may investigate a living bird, and learn whether "
                                "it has killed tonight."),
        .tip = RoleText::tr(
            "A harmless bird may be a duck that took the night off. Only a catch is certain."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Investigate>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you investigate?"),
        .hint =
            CardText::tr("Pick a living bird. You learn at once whether it has killed tonight."),
        .order = CardText::tr("investigate %1"),
    };
}

} // namespace fowl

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
inline AbilityWords abilityWords<Ability::Investigate>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you investigate?"),
        .hint =
            now.bySigns
                ? CardText::tr(
                      "Pick a living bird. At dawn a sign tells you whether it has killed tonight.")
                : CardText::tr(
                      "Pick a living bird. You learn at once whether it has killed tonight."),
        .order = CardText::tr("investigate %1"),
        .yes = CardText::tr("%1 has killed."),
        .no = CardText::tr("%1 has harmed nobody."),
    };
}

} // namespace fowl

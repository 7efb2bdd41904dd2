#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Parrot>(const Setting &)
{
    return {
        .name = RoleText::tr("Parrot"),
        .glance = RoleText::tr("Once, takes the role and side of a dead bird."),
        .ability =
            RoleText::tr("Once, at night, you may take the role and the side of a dead bird."),
        .goal = RoleText::tr("You win with the side that you join, and not before."),
        .tip = RoleText::tr("An exiled duck is a sure thing. A bird that was killed at night was "
                            "probably a goose."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Imitate>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whose role do you take?"),
        .hint = CardText::tr("Pick a dead player. From dawn you have their role and their team."),
        .order = CardText::tr("take the role of %1"),
        .story = CardText::tr("Took the role of %1."),
        .answer = CardText::tr("From dawn you are the %2, as %1 was."),
    };
}

} // namespace fowl

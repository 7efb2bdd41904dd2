#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Assassin>()
{
    return {
        .name = RoleText::tr("Assassin Duck"),
        .ability = RoleText::tr("You kill as a duck. Twice a game you may also name a bird's role: "
                                "right, it dies; wrong, you do."),
        .tip = RoleText::tr(
            "Listen for players who give their role away. A sure guess is a free kill."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Assassinate>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Assassinate: who is what?"),
        .hint =
            CardText::tr("Pick a bird and its role. If you are wrong, you die. %n attempt(s) left.",
                         nullptr, now.attemptsLeft),
        .order = CardText::tr("assassinate %1 as %2"),
    };
}

} // namespace fowl

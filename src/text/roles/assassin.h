#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Assassin>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Assassin Duck"),
        .glance = RoleText::tr("Also kills by guessing a role, or dies trying."),
        .ability = nightlyKill(setting) + ' ' +
                   RoleText::tr("Twice a game you may also guess a player's role. If you are "
                                "right, they die. If not, you do."),
        .tip = RoleText::tr(
            "Listen for players who give their role away. A sure guess is a free kill."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Assassinate>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whose role can you guess, to assassinate them?"),
        .hint = CardText::tr("Pick a player and their role. If you are right, they die. If not, "
                             "you do. %n attempt(s) left.",
                             nullptr, now.attemptsLeft),
        .order = CardText::tr("assassinate %1 as the %2"),
        .entry = CardText::tr("assassinate %1 as %2"),
        .story = CardText::tr("Assassinated %1, the %2."),
        .answer = CardText::tr("%1 dies if they are the %2. If not, you do."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Doctor>(const Setting &)
{
    return {
        .name = RoleText::tr("Doctor Goose"),
        .glance = RoleText::tr("Protects one bird each night."),
        .ability = RoleText::tr("Each night you may protect another player, and an attack on them "
                                "fails. You cannot protect the same one two nights running."),
        .tip = RoleText::tr("A night with no death may mean that you saved a bird, and that bird "
                            "is probably no duck."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Protect>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you protect tonight?"),
        .hint = CardText::tr(
            "An attack on them fails. You cannot protect the same player two nights running."),
        .order = CardText::tr("protect %1"),
        .story = CardText::tr("Protected %1."),
        .answer = CardText::tr("You protect %1 tonight."),
    };
}

} // namespace fowl

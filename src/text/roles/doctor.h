#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Doctor>()
{
    return {
        .name = RoleText::tr("Doctor Goose"),
        .ability = RoleText::tr("Each night you may protect another bird, and an attack on it "
                                "fails. Never the same bird twice running."),
        .tip = RoleText::tr("A night with no death may mean that you saved a bird, and that bird "
                            "is probably no duck."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Protect>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you protect tonight?"),
        .hint = CardText::tr("An attack on that bird fails. It cannot be last night's."),
        .order = CardText::tr("protect %1"),
    };
}

} // namespace fowl

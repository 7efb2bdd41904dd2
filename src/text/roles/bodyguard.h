#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Bodyguard>(const Setting &)
{
    return {
        .name = RoleText::tr("Bodyguard Goose"),
        .glance = RoleText::tr("Dies in place of the bird that it guards."),
        .ability = RoleText::tr("Each night you may guard another player. If they are attacked, "
                                "you die in their place."),
        .tip = RoleText::tr(
            "Your life is well spent on a bird that knows something and has spoken up."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Guard>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you guard tonight?"),
        .hint = CardText::tr("If they are attacked tonight, you die in their place."),
        .order = CardText::tr("guard %1"),
        .story = CardText::tr("Guarded %1."),
        .answer = CardText::tr("You guard %1 tonight."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Pigeon>(const Setting &)
{
    return {
        .name = RoleText::tr("Pigeon"),
        .glance = RoleText::tr("Wins by infecting every living bird."),
        .ability = RoleText::tr("Each night you may infect a player. They notice nothing."),
        .goal = RoleText::tr("You win alone when every other living bird is infected."),
        .tip =
            RoleText::tr("Infect those who will last, and vote out the ones you have not reached."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Infect>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you infect tonight?"),
        .hint = CardText::tr("%n living bird(s) not infected yet.", nullptr, now.stillNeeded),
        .order = CardText::tr("infect %1"),
        .story = CardText::tr("Infected %1."),
        .answer = CardText::tr("You infect %1 tonight."),
    };
}

} // namespace fowl

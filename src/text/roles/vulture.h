#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Vulture>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Vulture"),
        .glance = RoleText::tr("Wins by eating enough dead birds."),
        .ability = setting.has(Role::Mortician)
                       ? RoleText::tr("Each round you may eat a dead bird. From the next round on, "
                                      "nobody can examine it.")
                       : RoleText::tr("Each round you may eat a dead bird."),
        .goal = setting.rules.dawnCheck
                    ? RoleText::tr("You win alone if you are alive at dawn and have eaten enough.")
                    : RoleText::tr(
                          "You win alone if you are alive after a vote and have eaten enough."),
        .tip = RoleText::tr(
            "You need time more than anything. Keep both sides alive, and stay out of the way."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Eat>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whose body do you eat?"),
        .hint = CardText::tr("Pick a dead bird. You need %n more meal(s) to win.", nullptr,
                             now.stillNeeded),
        .order = CardText::tr("eat %1"),
        .story = CardText::tr("Ate %1."),
        .answer = CardText::tr("You make a meal of %1."),
    };
}

} // namespace fowl

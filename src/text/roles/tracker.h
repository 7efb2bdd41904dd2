#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Tracker>()
{
    return {
        .name = RoleText::tr("Tracker Goose"),
        .ability = RoleText::tr("Each round you may track a living bird, and learn whether it used "
                                "an ability on anyone tonight."),
        .tip = RoleText::tr("Doctors and bodyguards go out too. A bird that went out and claims to "
                            "be a plain goose is lying."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Track>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you track?"),
        .hint =
            now.bySigns
                ? CardText::tr(
                      "Pick a living bird. At dawn a sign tells you whether it went out tonight.")
                : CardText::tr(
                      "Pick a living bird. You learn at once whether it went out tonight."),
        .order = CardText::tr("track %1"),
        .yes = CardText::tr("%1 used an ability tonight."),
        .no = CardText::tr("%1 stayed at home tonight."),
    };
}

} // namespace fowl

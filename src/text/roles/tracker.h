#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Tracker>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Tracker Goose"),
        .glance = setting.hasTracks()
                      ? RoleText::tr("Sees where a bird is, whatever the fog.")
                      : RoleText::tr("Learns whether a bird used an ability tonight."),
        .ability = setting.hasTracks()
                       ? RoleText::tr("Each night you track one player, and always see where they "
                                      "really are. No fog hides them from you.")
                       : RoleText::tr("Each round you may track a living bird, and learn whether "
                                      "it used an ability on anyone tonight."),
        .tip =
            setting.hasTracks()
                ? RoleText::tr("Follow your suspect. If they lie about their place, you will know.")
                : RoleText::tr("A bird that went out and claims to be a plain goose is lying."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Track>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you track?"),
        .hint =
            now.setting.hasTracks()
                ? CardText::tr("You see at once where they really are. No fog hides them from you.")
            : now.setting.rules.night == NightKind::Signs
                ? CardText::tr("At dawn a sign tells you whether they used an ability tonight.")
                : CardText::tr("You learn at once whether they used an ability tonight."),
        .order = CardText::tr("track %1"),
        .story = CardText::tr("Tracked %1."),
        .yes = CardText::tr("%1 used an ability tonight."),
        .no = CardText::tr("%1 stayed at home tonight."),
    };
}

} // namespace fowl

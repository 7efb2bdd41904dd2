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
                       ? RoleText::tr("Each night you track one bird, and always see where it "
                                      "really is. No fog hides it from you.")
                       : RoleText::tr("Each round you may track a living bird, and learn whether "
                                      "it used an ability on anyone tonight."),
        .tip = setting.hasTracks()
                   ? RoleText::tr("Follow the bird that you suspect. If it lies about its place, "
                                  "you will know.")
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
                ? CardText::tr(
                      "You see at once where that bird really is. No fog hides it from you.")
            : now.setting.rules.night == NightKind::Signs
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

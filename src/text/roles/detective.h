#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Detective>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Detective Goose"),
        .glance = setting.hasTracks() ? RoleText::tr("Learns whether a bird has killed yet.")
                                      : RoleText::tr("Learns whether a bird has killed tonight."),
        .ability = setting.hasTracks()
                       ? RoleText::tr("Each night you investigate one bird, and learn whether it "
                                      "has killed so far in this game.")
                       : RoleText::tr("Each round you may investigate a living bird, and learn "
                                      "whether it has killed tonight."),
        .tip = setting.hasTracks()
                   ? RoleText::tr(
                         "A bird that has not killed may still be a duck that is biding its time.")
                   : RoleText::tr("A harmless bird may be a duck that took the night off."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Investigate>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you investigate?"),
        .hint =
            now.setting.hasTracks() ? CardText::tr("You learn at once whether that bird has killed "
                                                   "so far. Tonight's victims are still to come.")
            : now.setting.rules.night == NightKind::Signs
                ? CardText::tr(
                      "Pick a living bird. At dawn a sign tells you whether it has killed tonight.")
                : CardText::tr(
                      "Pick a living bird. You learn at once whether it has killed tonight."),
        .order = CardText::tr("investigate %1"),
        .yes = now.setting.hasTracks() ? CardText::tr("%1 has killed!")
                                       : CardText::tr("%1 has killed tonight!"),
        .no = now.setting.hasTracks() ? CardText::tr("%1 has killed nobody so far.")
                                      : CardText::tr("%1 has harmed nobody tonight."),
    };
}

} // namespace fowl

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
                       ? RoleText::tr("Each night you investigate one player, and learn whether "
                                      "they have killed so far in this game.")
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
            now.setting.isShortCase() ? CardText::tr("You learn at once whether they have killed, "
                                                     "tonight or before.")
            : now.setting.hasTracks()
                ? CardText::tr("You learn at once whether they have killed so far. A player who "
                               "dies tonight does not count yet.")
            : now.setting.rules.night == NightKind::Signs
                ? CardText::tr("At dawn a sign tells you whether they have killed tonight.")
                : CardText::tr("You learn at once whether they have killed tonight."),
        .order = CardText::tr("investigate %1"),
        .story = CardText::tr("Investigated %1."),
        .yes = now.setting.hasTracks() ? CardText::tr("%1 has killed!")
                                       : CardText::tr("%1 has killed tonight!"),
        .no = now.setting.hasTracks() ? CardText::tr("%1 has killed nobody so far.")
                                      : CardText::tr("%1 has harmed nobody tonight."),
    };
}

} // namespace fowl

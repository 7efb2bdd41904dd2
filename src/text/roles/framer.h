#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Framer>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Framer Duck"),
        .glance = RoleText::tr("Also makes a bird look guilty to a detective."),
        .ability =
            nightlyKill(setting) + ' ' +
            RoleText::tr("You may also frame a bird, so that a detective takes it for a killer."),
        .tip = RoleText::tr(
            "Frame the bird that the table suspected most. That is where the detective will look."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Frame>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you frame?"),
        .hint =
            now.setting.hasTracks()
                ? CardText::tr("If a detective investigates them tomorrow night, they will seem to "
                               "have killed.")
                : CardText::tr(
                      "If a detective investigates them tonight, they will seem to have killed."),
        .order = CardText::tr("frame %1"),
        .story = CardText::tr("Framed %1."),
        .answer = CardText::tr("You frame %1."),
    };
}

} // namespace fowl

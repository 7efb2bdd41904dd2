#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Duck>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Duck"),
        .glance = setting.hasFlock()
                      ? RoleText::tr("Kills by night, and knows the other ducks.")
                      : RoleText::tr("Kills by night, and passes for a goose by day."),
        .ability = nightlyKill(setting) + ' ' + RoleText::tr("By day, pass for a goose."),
        .tip =
            setting.hasTracks()
                ? RoleText::tr(
                      "You can make up a sighting: say that you saw a goose where the tracks lead.")
            : setting.has(Role::Detective)
                ? RoleText::tr("A detective only catches a bird that killed tonight. When you "
                               "are suspected, lie low.")
                : RoleText::tr(
                      "Talk and vote as a goose would. The quiet ones are suspected first."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Falcon>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Falcon"),
        .glance = RoleText::tr("Kills, and wins among the last two birds."),
        .ability =
            !setting.rules.hasPublicBallots()
                ? nightlyKill(setting) + ' ' + RoleText::tr("Your ballot always counts as a skip.")
                : nightlyKill(setting),
        .goal = RoleText::tr("You win alone when at most one other bird is left."),
        .tip = RoleText::tr("Two deaths in a night tell the table that you are still about. "
                            "Sometimes it pays to wait."),
    };
}

} // namespace fowl

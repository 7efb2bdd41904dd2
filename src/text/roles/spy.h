#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Spy>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Spy Duck"),
        .glance = RoleText::tr("Learns the role of a bird that it alone votes for."),
        .ability = nightlyKill(setting) + ' ' +
                   RoleText::tr("If you alone vote for a player, your next card shows their role."),
        .tip = RoleText::tr(
            "When the vote is safe anyway, spend your ballot on a bird that nobody has named."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Cuckoo>(const Setting &)
{
    return {
        .name = RoleText::tr("Cuckoo"),
        .glance = RoleText::tr("Wins if its mark is voted out."),
        .ability = RoleText::tr("You are dealt a goose as your mark. If it dies and is not exiled, "
                                "you become a plain goose."),
        .goal = RoleText::tr("You win alone if the table exiles your mark while you live."),
        .tip = RoleText::tr(
            "Sow a doubt and let others water it. If you push too hard, they will smell a cuckoo."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Cuckoo>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Cuckoo"),
        .glance = RoleText::tr("Wins if its mark is voted out."),
        .ability = setting.isShortCase()
                       ? RoleText::tr("You are dealt a goose as your mark. Make them look guilty.")
                       : RoleText::tr("You are dealt a goose as your mark. If they die any other "
                                      "way than by the vote, you become a plain goose."),
        .goal = RoleText::tr("You win alone if the table exiles your mark while you live."),
        .tip = RoleText::tr(
            "Sow a doubt and let others water it. If you push too hard, they will smell a cuckoo."),
    };
}

} // namespace fowl

#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Dodo>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Dodo Bird"),
        .glance = RoleText::tr("Wins by being voted out."),
        .ability =
            setting.isShortCase()
                ? RoleText::tr("You want to be suspected, so lie as clumsily as you dare.")
                : RoleText::tr(
                      "You want to be suspected. If you are killed in the dark, you win nothing."),
        .goal = RoleText::tr("You win alone, at once, if the table votes you out."),
        .tip = RoleText::tr("Act like a duck that is trying to act like a goose. Too much, and "
                            "they will smell a dodo."),
    };
}

} // namespace fowl

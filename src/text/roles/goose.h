#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Goose>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Goose"),
        .glance = setting.hasTracks() ? RoleText::tr("Looks for one player each night.")
                                      : RoleText::tr("Has no ability, only a voice and a vote."),
        .ability = setting.hasTracks()
                       ? RoleText::tr("Each night you look for one player, and may see where they "
                                      "really are. By day, tell everyone what you saw.")
                       : RoleText::tr("You have no ability at night. Your weapons are your eyes, "
                                      "your voice and your ballot."),
        .tip = setting.hasTracks()
                   ? RoleText::tr("Whoever lies about their place has something to hide.")
                   : RoleText::tr("Split votes exile nobody, and that suits the ducks. Agree on "
                                  "one name before you vote."),
    };
}

} // namespace fowl

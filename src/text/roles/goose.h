#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Goose>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Goose"),
        .glance = setting.hasTracks()
                      ? RoleText::tr("Looks for one bird each night, and tells what it saw.")
                      : RoleText::tr("Has no ability, only a voice and a vote."),
        .ability = setting.hasTracks()
                       ? RoleText::tr("Each night you look for one bird, and may see where it "
                                      "really is. By day, tell the table what you saw.")
                       : RoleText::tr("You have no ability at night. Your weapons are your eyes, "
                                      "your voice and your ballot."),
        .tip = setting.hasTracks()
                   ? RoleText::tr("A bird that was not where it says has something to hide.")
                   : RoleText::tr("Split votes exile nobody, and that suits the ducks. Agree on "
                                  "one name before you vote."),
    };
}

} // namespace fowl

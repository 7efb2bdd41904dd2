#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Goose>()
{
    return {
        .name = RoleText::tr("Goose"),
        .ability = RoleText::tr("You have no ability at night. Your weapons are your eyes, your "
                                "voice and your ballot."),
        .tip = RoleText::tr("Split votes exile nobody, and that suits the ducks. Agree on one name "
                            "before you vote."),
    };
}

} // namespace fowl

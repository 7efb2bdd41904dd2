#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Framer>()
{
    return {
        .name = RoleText::tr("Framer Duck"),
        .ability = RoleText::tr("You kill as a duck, and may also make a bird look to a detective "
                                "as if it had killed tonight."),
        .tip = RoleText::tr(
            "Frame the bird that the table suspected most. That is where the detective will look."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Frame>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you frame?"),
        .hint = CardText::tr(
            "If a detective investigates that bird tonight, it will seem to have killed."),
        .order = CardText::tr("frame %1"),
    };
}

} // namespace fowl

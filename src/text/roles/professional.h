#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline RoleWords roleWords<Role::Professional>(const Setting &setting)
{
    return {
        .name = RoleText::tr("Professional Duck"),
        .glance = setting.has(Role::Detective)
                      ? RoleText::tr("Always looks harmless to a detective.")
                      : wordsOf(Role::Duck, setting).glance,
        .ability = setting.has(Role::Detective)
                       ? nightlyKill(setting) + ' ' +
                             RoleText::tr("A detective always finds you harmless.")
                       : wordsOf(Role::Duck, setting).ability,
        .tip = setting.has(Role::Detective)
                   ? RoleText::tr("Invite the detective to check on you. You will come out clean.")
                   : wordsOf(Role::Duck, setting).tip,
    };
}

} // namespace fowl

#include "text/role_words.h"

#include "every_role_words.h"

namespace fowl {

RoleWords wordsOf(Role role, const Setting &setting)
{
    static constexpr auto all =
        gather<Role, roleCount>([]<Role Each>() { return roleWords<Each>; });
    return all.at(codeOf(role))(setting);
}

AbilityWords wordsOf(Ability ability, const Circumstances &now)
{
    static constexpr auto all =
        gather<Ability, abilityTable.size()>([]<Ability Each>() { return abilityWords<Each>; });
    return all.at(static_cast<std::size_t>(ability))(now);
}

QString nightlyKill(const Setting &setting)
{
    if (setting.isShortCase()) {
        return RoleText::tr("A duck kills the old heron on the first night, and the old turtle on "
                            "the second. No player dies.");
    }
    return setting.rules.gentleFirstNight
               ? RoleText::tr("The first night's victim is the old heron. After that, you may kill "
                              "a player each night.")
               : RoleText::tr("Each night you may kill a player.");
}

} // namespace fowl

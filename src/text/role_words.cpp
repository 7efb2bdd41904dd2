#include "text/role_words.h"

#include "every_role_words.h"

namespace fowl {

RoleWords wordsOf(Role role)
{
    static constexpr auto all =
        gather<Role, roleCount>([]<Role Each>() { return roleWords<Each>; });
    return all.at(codeOf(role))();
}

AbilityWords wordsOf(Ability ability, const Circumstances &now)
{
    static constexpr auto all =
        gather<Ability, abilityTable.size()>([]<Ability Each>() { return abilityWords<Each>; });
    return all.at(static_cast<std::size_t>(ability))(now);
}

} // namespace fowl

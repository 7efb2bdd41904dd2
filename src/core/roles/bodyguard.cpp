#include "core/roles/bodyguard.h"

namespace fowl {

Result Bodyguard::use(Ability, Bird &target, std::optional<Role>, World &)
{
    m_ward = target.seat();
    return {Effect::Done};
}

void Bodyguard::meetAttack(Attack &attack) const
{
    const bool isTaken = attack.victim != attack.target;
    if (m_ward == attack.target && !isTaken)
        attack.victim = seat();
}

} // namespace fowl

#include "core/roles/recruiter.h"

#include "core/world.h"

namespace fowl {

std::optional<Refusal> Recruiter::obstacle(Ability ability, const World &world) const
{
    if (ability == Ability::Recruit && m_roundOfAttempt)
        return Refusal::NoAttemptsLeft;
    if (world.isKillLimitReached() || m_roundOfAttempt == world.round())
        return Refusal::KillLimitReached;
    return std::nullopt;
}

Result Recruiter::use(Ability ability, Bird &target, std::optional<Role> guess, World &world)
{
    if (ability != Ability::Recruit)
        return Duck::use(ability, target, guess, world);
    m_roundOfAttempt = world.round();
    world.countDuckKill();
    if (target.role() != geese.emblem)
        return {Effect::Foiled};
    m_recruit = target.seat();
    return {Effect::Done};
}

// A recruit turns with its next card, so nobody plays a day for a side that they do not know of.
void Recruiter::nightFalls(World &world)
{
    if (m_recruit)
        world.changeRole(*m_recruit, ducks.emblem);
    m_recruit.reset();
}

} // namespace fowl

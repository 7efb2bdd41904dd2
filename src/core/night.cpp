#include "core/night.h"

#include <algorithm>

namespace fowl {

void Night::fall()
{
    m_duckKills = 0;
    m_quiet = true;
    m_killers = {};
    for (const Seat seat : m_birds.all())
        m_birds[seat].nightFalls();
}

const Bird &Night::attack(const Bird &killer, const Bird &target)
{
    const SeatSet living = m_birds.living();
    const auto guard = std::find_if(living.begin(), SeatSet::end(),
                                    [&](Seat seat) { return m_birds[seat].diesInPlaceOf(target); });
    const Bird &victim = guard == SeatSet::end() ? target : m_birds[*guard];
    m_killers.insert(killer.seat());
    bury({.seat = victim.seat(),
          .killer = victim.namesItsKiller() ? std::optional(killer.seat()) : std::nullopt});
    return victim;
}

Result Night::kill(const Bird &killer, const Bird &target)
{
    return {&attack(killer, target) == &target ? Effect::Done : Effect::Intercepted};
}

Result Night::backfire(const Bird &bird)
{
    bury({.seat = bird.seat(), .byOwnHand = true});
    return {Effect::Backfired};
}

bool Night::announceDeaths(std::vector<Event> &log)
{
    if (m_untold.empty())
        return false;
    std::ranges::sort(m_untold, {}, &Died::seat);
    log.insert(log.end(), m_untold.begin(), m_untold.end());
    m_untold.clear();
    return true;
}

void Night::bury(Died death)
{
    m_birds.markDead(death.seat);
    m_untold.push_back(death);
    m_quiet = false;
}

} // namespace fowl

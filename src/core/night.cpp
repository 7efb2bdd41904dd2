#include "core/night.h"

#include <algorithm>

namespace fowl {

void Night::fall()
{
    m_duckKills = 0;
    m_quiet = true;
    m_killers = {};
}

Result Night::kill(const Bird &killer, const Bird &victim)
{
    m_killers.insert(killer.seat());
    bury({.seat = victim.seat()});
    return {Effect::Done};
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

#pragma once

#include "core/bird_list.h"
#include "model/event.h"

#include <vector>

namespace fowl {

/// What birds act on in the dark: the roster, and what has happened since dusk.
class Night
{
public:
    Night(BirdList &birds, int killLimit) : m_birds(birds), m_killLimit(killLimit) {}

    const BirdList &birds() const { return m_birds; }

    /// Forgets the night before.
    void fall();

    /// Returns who died: the target, or a bird that took its place.
    const Bird &attack(const Bird &killer, const Bird &target);
    /// An attack, with what its owner gets to know of it.
    Result kill(const Bird &killer, const Bird &target);
    /// A death that dawn tells like any other, though nobody attacked the bird.
    void perish(const Bird &bird) { bury({.seat = bird.seat()}); }
    /// A death that dawn tells as the bird's own doing.
    Result backfire(const Bird &bird);
    bool hasKilled(const Bird &bird) const { return m_killers.contains(bird.seat()); }
    bool isQuiet() const { return m_quiet; }

    bool isKillLimitReached() const { return m_duckKills >= m_killLimit; }
    void countDuckKill() { ++m_duckKills; }

    /// Moves the deaths that the table has not heard of to its log. They go in seat order, which
    /// says nothing about who struck first. Returns whether there were any.
    bool announceDeaths(std::vector<Event> &log);

private:
    void bury(Died death);

    BirdList &m_birds;
    int m_killLimit;
    int m_duckKills = 0;
    bool m_quiet = true;
    SeatSet m_killers;
    std::vector<Died> m_untold;
};

} // namespace fowl

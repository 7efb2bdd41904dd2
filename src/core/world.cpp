#include "core/world.h"

#include <algorithm>

namespace fowl {

World::World(const Setup &setup) : m_birds(setup.roles), m_killLimit(setup.rules.killLimit) {}

const Bird &World::attack(const Bird &killer, const Bird &target)
{
    Attack attack{killer.seat(), target.seat(), target.seat()};
    for (const Seat seat : m_birds.living())
        m_birds[seat].meetAttack(attack);

    give(attack.attacker, Status::HasKilled);
    const bool isNamed = m_birds.has(attack.victim, Status::NamesKiller);
    bury(
        {.seat = attack.victim, .killer = isNamed ? std::optional(attack.attacker) : std::nullopt});
    return m_birds[attack.victim];
}

Result World::kill(const Bird &killer, const Bird &target)
{
    return {&attack(killer, target) == &target ? Effect::Done : Effect::Intercepted};
}

Result World::backfire(const Bird &bird)
{
    bury({.seat = bird.seat(), .byOwnHand = true});
    return {Effect::Backfired};
}

void World::give(Seat seat, Status status)
{
    if (m_birds.has(seat, status))
        return;
    m_birds.give(seat, status);
    m_changes.push_back({m_round, seat, status});
}

std::optional<Refusal> World::obstacle(Seat seat, Ability ability) const
{
    if (const auto refusal = m_birds[seat].obstacle(ability, *this))
        return refusal;
    if (!m_birds[seat].targets(ability, *this).empty())
        return std::nullopt;
    return factsOf(ability).aim == Aim::Bodies ? Refusal::NoCorpse : Refusal::NoTarget;
}

void World::carryOut(Deed &deed)
{
    Bird &bird = m_birds[deed.actor];
    const Seat target = *deed.pick.target;
    const bool stands = m_birds.isAlive(deed.actor) && !bird.obstacle(deed.ability, *this) &&
                        bird.targets(deed.ability, *this).contains(target);
    deed.result = stands ? bird.use(deed.ability, m_birds[target], deed.pick.role, *this)
                         : Result{Effect::Void};
}

void World::beginRound()
{
    ++m_round;
    m_duckKills = 0;
    m_quiet = true;
    m_birds.endPassingStatuses();
    for (const Seat seat : m_birds.all())
        m_birds[seat].nightFalls(*this);
    settle();
}

bool World::exile(Seat seat)
{
    if (!m_birds[seat].meetExile(*this))
        return false;
    takeOut(seat, Fate::Exiled);
    return true;
}

void World::settle()
{
    for (const auto &[seat, role] : m_newRoles) {
        if (m_birds.isAlive(seat)) {
            m_birds.changeRole(seat, role);
            m_changes.push_back({m_round, seat, role});
        }
    }
    m_newRoles.clear();
}

bool World::announceDeaths(std::vector<Event> &log)
{
    if (m_untold.empty())
        return false;
    std::ranges::sort(m_untold, {}, &Died::seat);
    log.insert(log.end(), m_untold.begin(), m_untold.end());
    m_untold.clear();
    return true;
}

void World::bury(Died death)
{
    m_untold.push_back(death);
    m_quiet = false;
    takeOut(death.seat, Fate::Killed);
}

void World::takeOut(Seat seat, Fate fate)
{
    m_birds.markDead(seat);
    for (const Seat witness : m_birds.all())
        m_birds[witness].meetDeath(seat, fate, *this);
}

} // namespace fowl

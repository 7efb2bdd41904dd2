#include "core/world.h"

#include <algorithm>
#include <utility>

namespace fowl {

World::World(const Setup &setup)
    : m_birds(setup.roles), m_killLimit(setup.rules.killLimit), m_chance(setup.seed)
{
    for (const Seat seat : m_birds.all())
        m_birds[seat].takeSeat(*this);
}

const Bird *World::attack(const Bird &killer, const Bird &target)
{
    Attack attack{killer.seat(), target.seat(), target.seat()};
    // Nobody steps in for a bird that is safe.
    if (!m_birds.has(attack.target, Status::Protected)) {
        for (const Seat seat : m_birds.living())
            m_birds[seat].meetAttack(attack);
    }
    if (m_birds.has(attack.victim, Status::Protected))
        return nullptr;

    give(attack.attacker, Status::HasKilled);
    const bool isNamed = m_birds.has(attack.victim, Status::NamesKiller);
    bury(
        {.seat = attack.victim, .killer = isNamed ? std::optional(attack.attacker) : std::nullopt});
    return &m_birds[attack.victim];
}

Result World::kill(const Bird &killer, const Bird &target)
{
    const Bird *victim = attack(killer, target);
    if (!victim)
        return {Effect::Foiled};
    return {victim == &target ? Effect::Done : Effect::Intercepted};
}

void World::doom(Seat seat, Cause cause, std::optional<Seat> killer)
{
    if (m_birds.isAlive(seat))
        bury(m_isDark ? Died{seat} : Died{.seat = seat, .killer = killer, .cause = cause});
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
    const Step step = stepOf(deed.ability);
    const bool canAct = m_birds.isAlive(deed.actor) || step == Step::LastWord;
    if (!canAct || bird.obstacle(deed.ability, *this) ||
        !bird.targets(deed.ability, *this).contains(target)) {
        deed.result = {Effect::Void};
        return;
    }
    // Clues leave no tracks, or the order of seats in a clue lap would decide an answer.
    if (step != Step::Clue)
        give(deed.actor, Status::WentOut);
    deed.result = bird.use(deed.ability, m_birds[target], deed.pick.role, *this);
}

void World::beginRound()
{
    ++m_round;
    m_duckKills = 0;
    m_quiet = true;
    m_isDark = true;
    m_birds.endPassingStatuses();
    for (const Seat seat : m_birds.all())
        m_birds[seat].nightFalls(*this);
    settle();
}

void World::fallOnHeron()
{
    for (const Seat seat : m_birds.predators() & m_birds.living()) {
        give(seat, Status::HasKilled);
        give(seat, Status::WentOut);
    }
}

void World::remove(Seat seat)
{
    give(seat, Status::HasLeft);
    if (m_birds.isAlive(seat))
        takeOut(seat, Fate::Left);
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
    // A bird that takes its seat may ask for another change.
    while (!m_newRoles.empty()) {
        const auto [seat, role] = m_newRoles.front();
        m_newRoles.erase(m_newRoles.begin());
        if (m_birds.isAlive(seat)) {
            m_birds.changeRole(seat, role);
            m_changes.push_back({m_round, seat, role});
            m_birds[seat].takeSeat(*this);
        }
    }
}

bool World::announce(std::vector<Event> &log)
{
    if (m_untold.empty() && m_unmasked.empty())
        return false;
    // Grief follows the death that caused it.
    std::ranges::sort(m_untold, {}, [](const Died &death) {
        return std::pair(death.cause == Cause::Grief, death.seat);
    });
    log.insert(log.end(), m_untold.begin(), m_untold.end());
    m_untold.clear();
    for (const Seat seat : std::exchange(m_unmasked, {}))
        log.emplace_back(Unmasked{seat, m_birds[seat].role()});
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

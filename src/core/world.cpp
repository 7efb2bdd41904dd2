#include "core/world.h"

#include <algorithm>
#include <utility>

namespace fowl {

World::World(const Setup &setup)
    : m_birds(setup.roles), m_rules(setup.rules), m_seed(setup.seed), m_chance(setup.seed)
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
    bury(attack.victim, attack.victim == attack.target ? Demise::Attack : Demise::Shielding,
         attack.attacker);
    return &m_birds[attack.victim];
}

Result World::kill(const Bird &killer, const Bird &target)
{
    const Bird *victim = attack(killer, target);
    if (!victim)
        return {Effect::Foiled};
    return {victim == &target ? Effect::Done : Effect::Intercepted};
}

void World::doom(Seat seat, Demise demise, std::optional<Seat> killer)
{
    if (m_birds.isAlive(seat))
        bury(seat, demise, killer);
}

Result World::backfire(const Bird &bird)
{
    bury(bird.seat(), Demise::WrongGuess);
    return {Effect::Backfired};
}

void World::give(Seat seat, Status status)
{
    if (m_birds.has(seat, status))
        return;
    m_birds.give(seat, status);
    m_changes.push_back({m_round, seat, status});
}

SeatSet World::unfound() const
{
    SeatSet seats;
    if (m_rules.newsAtDawn) {
        for (const Died &death : m_untold)
            seats.insert(death.seat);
    }
    return seats - m_birds.with(Status::HasLeft);
}

SeatSet World::inAimOf(Seat seat, Aim aim) const
{
    const SeatSet seats = m_birds.inAimOf(seat, aim);
    return aim == Aim::Others ? seats | unfound().without(seat) : seats - unfound();
}

Result World::sighting(Seat target) const
{
    return {.effect = Effect::Seen, .place = m_nights.back().places.placeOf(target)};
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
    const bool isTooLate = step != Step::Clue && unfound().contains(target);
    if (!canAct || isTooLate || bird.obstacle(deed.ability, *this) ||
        !bird.targets(deed.ability, *this).contains(target)) {
        deed.result = {Effect::Void};
        return;
    }
    // A clue is no outing, or the order of seats in a clue lap would decide an answer.
    if (step != Step::Clue)
        give(deed.actor, Status::WentOut);
    deed.result = bird.use(deed.ability, m_birds[target], deed.pick.role, *this);
}

Result World::look(Seat looker, Seat target, bool isSecondLook) const
{
    return lots().isFogged(looker, isSecondLook) ? Result{Effect::Fogged} : sighting(target);
}

void World::beginRound(bool isGentle)
{
    ++m_round;
    m_duckKills = 0;
    m_isGentle = isGentle;
    m_isDark = true;
    // With tracks a detective asks at dusk, and so about all the nights before.
    const SeatSet killers = hasTracks() ? m_birds.with(Status::HasKilled) : SeatSet{};
    m_birds.endPassingStatuses();
    for (const Seat seat : killers)
        m_birds.give(seat, Status::HasKilled);
    for (const Seat seat : m_birds.all())
        m_birds[seat].nightFalls(*this);
    settle();

    SeatSet elderKillers = isGentle ? m_birds.predators() & m_birds.living() : SeatSet{};
    if (hasTracks()) {
        m_nights.push_back(scatter());
        elderKillers = elderKillers & m_nights.back().hunters;
    }
    for (const Seat seat : elderKillers) {
        give(seat, Status::HasKilled);
        give(seat, Status::WentOut);
    }
}

Whereabouts World::scatter() const
{
    Whereabouts night{lots().places(m_birds.living())};
    if (!m_isGentle) {
        for (const Seat seat : m_birds.living()) {
            if (hasAbility(m_birds[seat].role(), Ability::Kill) && !obstacle(seat, Ability::Kill))
                night.hunters.insert(seat);
        }
    } else if (const SeatSet predators = m_birds.predators() & m_birds.living();
               !predators.empty()) {
        night.elderKiller = lots().elderKiller(predators);
        night.hunters = {*night.elderKiller};
    }
    return night;
}

std::vector<TracksFound> World::tracks() const
{
    const Whereabouts &night = m_nights.back();
    std::vector<TracksFound> found;
    if (night.elderKiller)
        found.push_back({std::nullopt, *night.places.placeOf(*night.elderKiller)});
    for (const Death &death : m_deaths) {
        if (death.round == m_round && death.killer)
            found.push_back({death.victim, *night.places.placeOf(*death.killer)});
    }
    std::ranges::sort(found, {}, &TracksFound::victim);
    return found;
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

void World::bury(Seat victim, Demise demise, std::optional<Seat> killer)
{
    m_deaths.push_back({m_round, victim, demise, killer});
    m_untold.push_back(newsOf(m_deaths.back()));
    takeOut(victim, Fate::Killed);
}

Died World::newsOf(const Death &death) const
{
    Died news{.seat = death.victim, .byOwnHand = death.demise == Demise::WrongGuess};
    if (death.demise == Demise::Revenge)
        news.cause = Cause::Revenge;
    else if (death.demise == Demise::Grief && !m_isDark)
        news.cause = Cause::Grief;
    if (news.cause == Cause::Revenge || m_birds.has(death.victim, Status::NamesKiller))
        news.killer = death.killer;
    return news;
}

void World::takeOut(Seat seat, Fate fate)
{
    m_birds.markDead(seat);
    for (const Seat witness : m_birds.all())
        m_birds[witness].meetDeath(seat, fate, *this);
}

} // namespace fowl

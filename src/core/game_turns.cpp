// The part of Game that goes through a lap: whose turn it is, what it asks, and what a choice does.

#include "core/ballot_box.h"
#include "core/game.h"

#include <algorithm>

namespace fowl {

SeatSet Game::seatsIn(Cast cast) const
{
    switch (cast) {
    case Cast::Voters:
        return (birds().living() - birds().with(Status::Silenced)) |
               (ghosts() & birds().with(Status::Haunts));
    case Cast::GhostsWithBallot:
        return ghosts() - birds().with(Status::HasSpentBallot);
    case Cast::LastWords:
        return birds().with(Status::HasLastWord) - birds().with(Status::HasLeft);
    case Cast::Living:
        break;
    }
    return birds().living();
}

bool Game::beginTurn()
{
    const SeatSet seats = waiting();
    if (seats.empty())
        return false;
    m_actor = goesBySeat() ? seats.first() : birds().firstToAct(seats);
    m_turn = {m_actor, m_visited, m_deeds.size()};
    m_visited.insert(m_actor);
    m_position = 0;
    m_cardOpenings = 0;
    askSeat();
    return true;
}

void Game::nextStep()
{
    const bool isPresent = seatsIn(m_lap.cast).contains(m_actor);
    if (isPresent && m_question.kind != Question::Kind::Signs) {
        if (pendingAt(++m_position)) {
            askSeat();
            return;
        }
        if (m_lap.kind == Lap::Kind::Signs) {
            m_question = {.stage = m_lap.stage,
                          .kind = Question::Kind::Signs,
                          .seat = m_actor,
                          .endsTurn = true};
            return;
        }
    }
    const bool hasChosen = m_deeds.size() > m_turn.firstDeed || m_hasRetaken;
    if (isPresent && hasChosen && m_cardOpenings > 0 && goesBySeat() && !m_world.hasTracks())
        m_lastHeld = m_turn;
    if (!beginTurn())
        nextPhase();
}

std::optional<Lap::Pending> Game::pendingAt(int position) const
{
    const std::optional<Lap::Pending> pending = m_lap.at(position, birds()[m_actor].role());
    // A chore has one try.
    const bool isSpent = pending && pending->ability == Ability::Chore && hasDone(Ability::Chore);
    return isSpent ? std::nullopt : pending;
}

bool Game::hasDone(Ability ability) const
{
    return m_hasRetaken && std::ranges::any_of(deedsOfLap(), [&](const Deed &deed) {
               return deed.actor == m_actor && deed.ability == ability;
           });
}

void Game::askSeat()
{
    using enum Question::Kind;
    m_question = {.stage = m_lap.stage,
                  .kind = Card,
                  .seat = m_actor,
                  .beginsTurn = m_position == 0,
                  .endsTurn = m_lap.kind != Lap::Kind::Signs && !pendingAt(m_position + 1)};
    const std::optional<Lap::Pending> pending = pendingAt(m_position);
    if (!pending)
        return;

    const auto [step, own] = *pending;
    if (const auto reason = reasonToHoldBack(own))
        m_question.heldBack = {own, *reason};
    m_question.ability = m_question.heldBack ? m_lap.standIn(step) : own;
    m_question.step = step;
    m_question.mayPass = own != Ability::Vote || m_plan.allowsSkips();
    m_question.countsAsSkip = own == Ability::Vote && countsAsSkip(m_actor, birds(), m_setup.rules);
    const bool isStrict = !goesBySeat() || own == Ability::Vote || own == Ability::Chore;
    m_question.kind = m_lap.kind == Lap::Kind::Public ? PublicPick
                      : isStrict                      ? StrictPick
                                                      : AnyPick;
    restrictTargets();
}

std::optional<Refusal> Game::reasonToHoldBack(Ability ability) const
{
    if (isGentle() && m_lap.stage == Stage::Night && factsOf(ability).manner == Manner::Harsh)
        return Refusal::GentleNight;
    if (m_lap.kind != Lap::Kind::Tracks || !isRoleAbility(ability))
        return std::nullopt;
    if (ability == Ability::Kill && hasFlockOrderedItsKills())
        return Refusal::KillLimitReached;
    return m_world.obstacle(m_actor, ability);
}

bool Game::hasFlockOrderedItsKills() const
{
    const SeatSet flock = birds().on(Side::Ducks) & birds().living();
    if (!flock.contains(m_actor) || isFlockVeiled())
        return false;
    SeatSet strikers;
    for (const Deed &deed : deedsOfLap()) {
        const bool usesLimit = deed.ability == Ability::Kill || deed.ability == Ability::Recruit;
        if (usesLimit && deed.pick.target && birds().isAlive(*deed.pick.target))
            strikers.insert(deed.actor);
    }
    return (strikers & flock).size() >= m_setup.rules.killLimit;
}

void Game::restrictTargets()
{
    const Ability ability = *m_question.ability;
    if (isRoleAbility(ability)) {
        m_question.obstacle =
            hasDone(ability) ? Refusal::AlreadyAnswered : m_world.obstacle(m_actor, ability);
        if (!m_question.obstacle)
            m_question.targets = birds()[m_actor].targets(ability, m_world);
    } else if (ability == Ability::Vote && !m_tied.empty()) {
        m_question.targets = candidates();
    } else if (const Aim aim = factsOf(ability).aim; aim != Aim::Nobody) {
        m_question.targets = birds().inAimOf(m_actor, aim);
        if (m_question.targets.empty())
            m_question.obstacle = Refusal::NoTarget;
    }
}

void Game::choose(Pick pick)
{
    const Ability ability = *m_question.ability;
    Pick kept{.points = pick.points};
    if (ability == Ability::Alibi) {
        kept.place = pick.place ? pick.place : m_world.sighting(m_actor).place;
    } else if (pick.target && !objection(pick)) {
        kept.target = pick.target;
        kept.role = stepOf(ability) == Step::Guess ? pick.role : std::nullopt;
    }

    if (m_question.obstacle != Refusal::AlreadyAnswered)
        m_deeds.push_back({round(), m_actor, ability, kept});
    if (kept.target || kept.place)
        carryOut(m_deeds.back());
    if (m_lap.cast == Cast::LastWords)
        m_world.lift(m_actor, Status::HasLastWord);

    const bool waitsForDawn = m_setup.rules.newsAtDawn && m_lap.stage == Stage::Night;
    if (!waitsForDawn && m_world.announce(m_log)) {
        showTable(m_question.isPublic() ? Stage::Aftermath : Stage::News);
    } else if (m_question.step == Step::Clue && (kept.target || goesBySeat())) {
        m_question = {.stage = m_lap.stage,
                      .kind = Question::Kind::Answer,
                      .seat = m_actor,
                      .endsTurn = m_question.endsTurn};
    } else {
        nextStep();
    }
}

void Game::carryOut(Deed &deed)
{
    if (deed.ability == Ability::Haunt) {
        m_world.give(m_actor, Status::Haunts);
        m_world.give(m_actor, Status::HasSpentBallot);
        m_log.emplace_back(GhostVotes{m_actor});
    }
    if (deed.ability == Ability::Spot)
        deed.result = m_world.look(m_actor, *deed.pick.target, m_position > 0);
    else if (deed.ability != Ability::Vote && !isRoleAbility(deed.ability))
        deed.result = {Effect::Done};
    else if (m_lap.seals(deed.ability))
        deed.result = {Effect::Sealed};
    else
        m_world.carryOut(deed);
}

/// The turns since then, which were bots', are played again too. What has been answered or earned
/// stands, so that nobody learns or gains more by it.
void Game::takeBack()
{
    const auto isOpen = [](const Deed &deed) {
        const bool isAnswered =
            isRoleAbility(deed.ability) && deed.pick.target && deed.result.effect != Effect::Sealed;
        return !isAnswered && deed.ability != Ability::Chore;
    };
    const TurnStart turn = *m_lastHeld;
    m_deeds.erase(
        std::remove_if(m_deeds.begin() + std::ptrdiff_t(turn.firstDeed), m_deeds.end(), isOpen),
        m_deeds.end());
    m_log.emplace_back(TookBack{turn.seat});
    m_lastHeld.reset();
    m_hasRetaken = true;
    m_visited = turn.visited;
    beginTurn();
}

} // namespace fowl

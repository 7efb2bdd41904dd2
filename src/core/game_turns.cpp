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
    m_actor = m_lap.goesByRole ? birds().firstToAct(seats) : seats.first();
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
    if (isPresent && !m_question.showsSigns) {
        if (abilityAt(++m_position)) {
            askSeat();
            return;
        }
        if (m_lap.hasSigns) {
            m_question = {
                .stage = m_lap.stage, .seat = m_actor, .endsTurn = true, .showsSigns = true};
            return;
        }
    }
    const bool hasChosen = m_deeds.size() > m_turn.firstDeed || m_hasRetaken;
    if (isPresent && hasChosen && m_cardOpenings > 0 && !m_lap.goesByRole)
        m_lastHeld = m_turn;
    if (!beginTurn())
        nextPhase();
}

std::optional<Ability> Game::abilityAt(int position) const
{
    const std::optional<Ability> ability = m_lap.abilityAt(position, birds()[m_actor].role());
    // A chore has one try, and is the last step of a turn.
    return ability == Ability::Chore && hasDone(Ability::Chore) ? std::nullopt : ability;
}

bool Game::hasDone(Ability ability) const
{
    return m_hasRetaken && std::any_of(m_deeds.begin() + std::ptrdiff_t(m_firstDeedOfLap),
                                       m_deeds.end(), [&](const Deed &deed) {
                                           return deed.actor == m_actor && deed.ability == ability;
                                       });
}

void Game::askSeat()
{
    m_question = {.stage = m_lap.stage,
                  .seat = m_actor,
                  .ability = abilityAt(m_position),
                  .beginsTurn = m_position == 0,
                  .endsTurn = !m_lap.hasSigns && !abilityAt(m_position + 1),
                  .isPublic = m_lap.isPublic};
    if (!m_question.ability)
        return;

    const Ability own = *m_question.ability;
    if (isGentleNight() && factsOf(own).manner == Manner::Harsh) {
        m_question.heldBack = own;
        m_question.ability = standInFor(stepOf(own));
    }
    restrictTargets();
    if (own == Ability::Vote)
        m_question.countsAsSkip = countsAsSkip(m_actor, birds());
    else if (own != Ability::Chore)
        m_question.acceptsAnyPick = !m_lap.goesByRole && !m_lap.isPublic;
}

void Game::restrictTargets()
{
    const Ability ability = *m_question.ability;
    if (isRoleAbility(ability)) {
        m_question.obstacle =
            hasDone(ability) ? Refusal::AlreadyAnswered : m_world.obstacle(m_actor, ability);
        if (!m_question.obstacle)
            m_question.targets = birds()[m_actor].targets(ability, m_world);
    } else {
        m_question.targets = birds().inAimOf(m_actor, factsOf(ability).aim);
        if (m_question.targets.empty())
            m_question.obstacle = Refusal::NoTarget;
    }
}

void Game::choose(Pick pick)
{
    const Ability ability = *m_question.ability;
    if (!pick.target || objection(pick))
        pick = {.points = pick.points};
    if (stepOf(ability) != Step::Guess)
        pick.role.reset();

    if (m_question.obstacle != Refusal::AlreadyAnswered)
        m_deeds.push_back({round(), m_actor, ability, pick});
    if (pick.target) {
        Deed &deed = m_deeds.back();
        if (ability == Ability::Haunt) {
            m_world.give(m_actor, Status::Haunts);
            m_world.give(m_actor, Status::HasSpentBallot);
            m_log.emplace_back(GhostVotes{m_actor});
        }
        if (ability != Ability::Vote && !isRoleAbility(ability))
            deed.result = {Effect::Done};
        else if (m_lap.isSealed && factsOf(ability).manner != Manner::KnownAtDusk)
            deed.result = {Effect::Sealed};
        else
            m_world.carryOut(deed);
    }
    if (m_lap.cast == Cast::LastWords)
        m_world.lift(m_actor, Status::HasLastWord);

    const bool isAnswered = stepOf(ability) == Step::Clue && !m_lap.hasSigns;
    if (m_world.announce(m_log)) {
        showTable(m_lap.isPublic ? Stage::Aftermath : Stage::News);
    } else if (isAnswered && (pick.target || !m_lap.goesByRole)) {
        m_question = {.stage = m_lap.stage,
                      .seat = m_actor,
                      .endsTurn = m_question.endsTurn,
                      .showsAnswer = true};
    } else {
        nextStep();
    }
}

std::optional<Seat> Game::retakeable() const
{
    return m_lastHeld ? std::optional(m_lastHeld->seat) : std::nullopt;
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

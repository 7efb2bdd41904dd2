#include "core/game.h"

#include "core/ballot_box.h"
#include "core/chores.h"
#include "core/setup_check.h"
#include "core/victory.h"
#include "model/overloaded.h"

#include <stdexcept>

namespace fowl {

namespace {

Setup playable(Setup setup)
{
    if (findProblem(setup))
        throw std::invalid_argument("the rules do not let this game begin");
    return setup;
}

} // namespace

Game::Game(Setup setup)
    : m_setup(playable(std::move(setup))), m_world(m_setup),
      m_plan(Deck::of(m_setup.roles), m_setup.rules)
{
    // Room for a game of the usual length, since simulations play very many.
    const std::size_t usual = 8 * m_setup.roles.size();
    m_actions.reserve(usual);
    m_deeds.reserve(usual);
    m_log.reserve(usual / 4);

    nextPhase();
}

Outcome Game::apply(const Action &action)
{
    if (const auto refusal = check(action))
        return {.refusal = refusal};

    const std::size_t alreadyTold = m_log.size();
    m_actions.push_back(action);
    if (auto *choice = std::get_if<Choose>(&m_actions.back()))
        choice->ability = m_question.ability;
    std::visit(Overloaded{
                   [this](const Choose &choice) { choose(choice.pick); },
                   [this](Proceed) { proceed(); },
                   [this](OpenCard) { ++m_cardOpenings; },
                   [this](LookAgain look) { m_log.emplace_back(LookedAgain{look.seat}); },
                   [this](Leave departure) { leave(departure.seat); },
                   [this](const Say &say) {
                       m_log.emplace_back(Said{say.seat, say.statement});
                   },
               },
               action);
    return {.events = std::span(m_log).subspan(alreadyTold)};
}

void Game::choose(Pick pick)
{
    const Ability ability = *m_question.ability;
    if (!pick.target || objection(pick))
        pick = {.points = pick.points};
    if (stepOf(ability) != Step::Guess)
        pick.role.reset();

    Deed &deed = m_deeds.emplace_back(Deed{round(), m_actor, ability, pick});
    if (pick.target) {
        if (ability != Ability::Vote && !isRoleAbility(ability))
            deed.result = {Effect::Done};
        else if (m_lap.isSealed)
            deed.result = {Effect::Sealed};
        else
            m_world.carryOut(deed);
    }

    if (m_world.announceDeaths(m_log)) {
        showTable(Stage::News);
    } else if (stepOf(ability) == Step::Clue && (pick.target || !m_lap.goesByRole)) {
        m_question = {.stage = m_lap.stage,
                      .seat = m_actor,
                      .endsTurn = m_question.endsTurn,
                      .showsAnswer = true};
    } else {
        nextStep();
    }
}

void Game::proceed()
{
    if (m_question.seat || m_question.stage == Stage::News)
        nextStep();
    else
        nextPhase();
}

void Game::leave(Seat seat)
{
    m_world.remove(seat);
    m_log.emplace_back(PlayerLeft{seat});
    if (m_question.seat == seat)
        nextStep();
    else if (m_question.ability)
        askSeat(); // with one target fewer
}

void Game::nextPhase()
{
    const auto hasQuestion = Overloaded{
        [this](const Lap &lap) {
            m_lap = lap;
            m_unvisited = birds().living();
            m_firstDeedOfLap = m_deeds.size();
            return beginTurn();
        },
        [this](Gathering gathering) {
            showTable(gathering.stage);
            return true;
        },
        [this](Duty duty) {
            perform(duty);
            return duty == Duty::EndIfWon && isOver();
        },
    };
    do {
        if (m_nextPhase == m_plan.phases().size())
            m_nextPhase = m_plan.firstOfRound();
    } while (!std::visit(hasQuestion, m_plan.phases()[m_nextPhase++]));
}

void Game::perform(Duty duty)
{
    switch (duty) {
    case Duty::Dusk:
        m_world.beginRound();
        m_index.beginRound(m_log);
        m_log.emplace_back(RoundBegan{round()});
        break;
    case Duty::ResolveOrders:
        resolveOrders();
        break;
    case Duty::TellTheNight:
        m_world.settle();
        m_world.announceDeaths(m_log);
        if (m_world.isQuiet())
            m_log.emplace_back(NobodyDied{});
        break;
    case Duty::CountBallots:
        holdVote();
        break;
    case Duty::EndIfWon:
        if (m_ending) {
            m_log.emplace_back(*m_ending);
            showTable(Stage::Over);
        }
        break;
    }
}

/// Plays the orders as a night in role order would have.
void Game::resolveOrders()
{
    SeatSet owners;
    for (const Deed &deed : deedsOfLap()) {
        if (deed.result.effect == Effect::Sealed)
            owners.insert(deed.actor);
    }
    while (!owners.empty()) {
        const Seat owner = birds().firstToAct(owners);
        owners.remove(owner);
        for (const Ability ability : birds()[owner].abilities()) {
            for (Deed &deed : deedsOfLap()) {
                if (deed.actor == owner && deed.ability == ability && deed.pick.target)
                    m_world.carryOut(deed);
            }
        }
    }
}

void Game::holdVote()
{
    VoteHeld vote = countBallots(deedsOfLap(), birds(), m_plan.voteDisplay());
    if (vote.exiled && !m_world.exile(*vote.exiled))
        vote = {.counts = std::move(vote.counts)};
    m_world.settle();
    m_ending = findEnding(birds(), vote.exiled,
                          m_setup.rules.chores && choreBar(birds(), m_deeds).isFull());
    m_log.emplace_back(std::move(vote));
    m_world.announceDeaths(m_log);
}

void Game::showTable(Stage stage)
{
    m_question = {.stage = stage};
    m_cardOpenings = 0;
}

bool Game::beginTurn()
{
    const SeatSet seats = waiting();
    if (seats.empty())
        return false;
    m_actor = m_lap.goesByRole ? birds().firstToAct(seats) : seats.first();
    m_unvisited.remove(m_actor);
    m_position = 0;
    m_cardOpenings = 0;
    askSeat();
    return true;
}

void Game::nextStep()
{
    ++m_position;
    if (birds().isAlive(m_actor) && abilityAt(m_position))
        askSeat();
    else if (!beginTurn())
        nextPhase();
}

void Game::askSeat()
{
    m_question = {.stage = m_lap.stage,
                  .seat = m_actor,
                  .ability = abilityAt(m_position),
                  .beginsTurn = m_position == 0,
                  .endsTurn = !abilityAt(m_position + 1)};
    if (!m_question.ability)
        return;

    const Ability ability = *m_question.ability;
    if (isRoleAbility(ability)) {
        m_question.obstacle = m_world.obstacle(m_actor, ability);
        if (!m_question.obstacle)
            m_question.targets = birds()[m_actor].targets(ability, m_world);
    } else {
        m_question.targets = birds().inAimOf(m_actor, factsOf(ability).aim);
        if (m_question.targets.empty())
            m_question.obstacle = Refusal::NoTarget;
    }
    if (ability == Ability::Vote)
        m_question.countsAsSkip = birds().has(m_actor, Status::SkipsVote);
    else if (ability != Ability::Chore)
        m_question.acceptsAnyPick = !m_lap.goesByRole;
}

std::optional<Ability> Game::abilityAt(int position) const
{
    return m_lap.abilityAt(position, birds()[m_actor].role());
}

} // namespace fowl

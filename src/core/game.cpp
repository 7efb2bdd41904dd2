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
    : m_setup(playable(std::move(setup))), m_birds(m_setup.roles), m_plan(m_birds, m_setup.rules),
      m_night(m_birds, m_setup.rules.killLimit)
{
    // Room for a game of the usual length, since simulations play very many.
    const std::size_t usual = 8 * m_setup.roles.size();
    m_actions.reserve(usual);
    m_deeds.reserve(usual);
    m_log.reserve(usual / 4);

    if (m_plan.isSealed())
        beginRound();
    else
        beginLap(Stage::Deal);
}

std::optional<Refusal> Game::objection(const Pick &pick) const
{
    if (!m_question.ability)
        return Refusal::NoChoiceExpected;
    if (!pick.target)
        return std::nullopt;
    if (m_question.obstacle)
        return m_question.obstacle;

    const Seat target = *pick.target;
    if (!m_birds.all().contains(target))
        return Refusal::NoSuchSeat;
    if (!m_question.targets.contains(target)) {
        if (target == m_actor)
            return Refusal::TargetIsSelf;
        if (m_birds.isAlive(target))
            return Refusal::TargetIsAlive;
        const bool wantsTheDead = !(m_question.targets & m_birds.dead()).empty();
        return wantsTheDead ? Refusal::BodyIsGone : Refusal::TargetIsDead;
    }
    if (stepOf(*m_question.ability) == Step::Guess && !pick.role)
        return Refusal::RoleMissing;
    return std::nullopt;
}

std::optional<Refusal> Game::check(const Action &action) const
{
    using Verdict = std::optional<Refusal>;
    if (isOver())
        return Refusal::GameIsOver;
    return std::visit(
        Overloaded{
            [this](const Choose &choice) { return checkChoice(choice); },
            [this](Proceed) { return m_question.ability ? Refusal::ChoiceExpected : Verdict(); },
            [this](OpenCard open) {
                return m_question.seat == open.seat ? Verdict() : Refusal::NotYourTurn;
            },
            [this](LookAgain look) { return checkLiving(look.seat); },
            [this](Leave departure) { return checkLiving(departure.seat); },
            [this](const Say &say) { return checkStatement(say); },
        },
        action);
}

std::optional<Refusal> Game::checkChoice(const Choose &choice) const
{
    if (!m_question.ability)
        return Refusal::NoChoiceExpected;
    if (m_question.seat != choice.seat)
        return Refusal::NotYourTurn;
    if (choice.pick.target && !m_birds.all().contains(*choice.pick.target))
        return Refusal::NoSuchSeat;
    if (choice.pick.role && !roleWithCode(codeOf(*choice.pick.role)))
        return Refusal::NoSuchRole;
    const int mostPoints = m_question.ability == Ability::Chore ? maxChorePoints : 0;
    if (choice.pick.points < 0 || choice.pick.points > mostPoints)
        return Refusal::ImpossiblePoints;
    return m_question.acceptsAnyPick ? std::nullopt : objection(choice.pick);
}

std::optional<Refusal> Game::checkStatement(const Say &say) const
{
    if (m_question.stage != Stage::Discussion)
        return Refusal::NotDiscussing;
    const auto &[remark, about] = say.statement;
    if (about.target ? !m_birds.all().contains(*about.target) : needsTarget(remark))
        return Refusal::NoSuchSeat;
    if (about.role && !roleWithCode(codeOf(*about.role)))
        return Refusal::NoSuchRole;
    if (!about.role && needsRole(remark))
        return Refusal::RoleMissing;
    if (about.points != 0)
        return Refusal::ImpossiblePoints;
    return checkLiving(say.seat);
}

std::optional<Refusal> Game::checkLiving(Seat seat) const
{
    if (!m_birds.all().contains(seat))
        return Refusal::NoSuchSeat;
    if (!m_birds.isAlive(seat))
        return Refusal::TargetIsDead;
    return std::nullopt;
}

Outcome Game::apply(const Action &action)
{
    if (const auto refusal = check(action))
        return {.refusal = refusal};

    const std::size_t alreadyTold = m_log.size();
    m_actions.push_back(action);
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

    Deed &deed = m_deeds.emplace_back(Deed{m_round, m_actor, ability, pick});
    if (pick.target) {
        const bool waits = m_lap == Stage::Ballots || (m_lap == Stage::Night && m_plan.isSealed());
        if (ability != Ability::Vote && !isRoleAbility(ability))
            deed.result = {Effect::Done};
        else if (waits)
            deed.result = {Effect::Sealed};
        else
            carryOut(deed);
    }

    if (m_night.announceDeaths(m_log)) {
        showTable(Stage::News);
    } else if (stepOf(ability) == Step::Clue && (pick.target || m_plan.isSealed())) {
        m_question = {
            .stage = m_lap, .seat = m_actor, .endsTurn = m_question.endsTurn, .showsAnswer = true};
    } else {
        nextStep();
    }
}

void Game::proceed()
{
    switch (m_question.stage) {
    case Stage::Dawn:
        if (m_plan.hasClueLap())
            beginLap(Stage::Clues);
        else
            showTable(Stage::Discussion);
        break;
    case Stage::Discussion:
        beginLap(Stage::Ballots);
        break;
    case Stage::Verdict:
        if (m_ending) {
            m_log.emplace_back(*m_ending);
            showTable(Stage::Over);
        } else {
            beginRound();
        }
        break;
    default:
        nextStep();
    }
}

void Game::leave(Seat seat)
{
    m_birds.markDead(seat);
    m_log.emplace_back(PlayerLeft{seat});
    if (m_question.seat == seat)
        nextTurn();
    else if (m_question.ability)
        askSeat(); // with one target fewer
}

/// The one place where an ability takes effect, in either kind of night.
void Game::carryOut(Deed &deed)
{
    Bird &bird = m_birds[deed.actor];
    const Seat target = *deed.pick.target;
    const bool stands = m_birds.isAlive(deed.actor) && !bird.obstacle(deed.ability, m_night) &&
                        bird.targets(deed.ability, m_night).contains(target);
    deed.result = stands ? bird.use(deed.ability, m_birds[target], deed.pick.role, m_night)
                         : Result{Effect::Void};
}

void Game::beginRound()
{
    m_log.emplace_back(RoundBegan{++m_round});
    m_night.fall();
    beginLap(Stage::Night);
}

void Game::beginLap(Stage lap)
{
    m_lap = lap;
    m_unvisited = m_birds.living();
    m_firstDeedOfLap = m_deeds.size();
    nextTurn();
}

void Game::nextTurn()
{
    const SeatSet seats = waiting();
    if (seats.empty()) {
        finishLap();
        return;
    }
    m_actor = goesBySeat() ? seats.first() : m_birds.firstToAct(seats);
    m_unvisited.remove(m_actor);
    m_position = 0;
    m_cardOpenings = 0;
    askSeat();
}

void Game::nextStep()
{
    ++m_position;
    if (m_birds.isAlive(m_actor) && m_plan.abilityAt(m_position, m_birds[m_actor], m_lap))
        askSeat();
    else
        nextTurn();
}

void Game::finishLap()
{
    switch (m_lap) {
    case Stage::Deal:
        beginRound();
        break;
    case Stage::Night:
        resolveSealedOrders();
        m_night.announceDeaths(m_log);
        if (m_night.isQuiet())
            m_log.emplace_back(NobodyDied{});
        showTable(Stage::Dawn);
        break;
    case Stage::Clues:
        showTable(Stage::Discussion);
        break;
    default:
        holdVote();
    }
}

/// Plays the orders as a night in role order would have.
void Game::resolveSealedOrders()
{
    SeatSet owners;
    for (const Deed &deed : deedsOfLap()) {
        if (deed.result.effect == Effect::Sealed)
            owners.insert(deed.actor);
    }
    while (!owners.empty()) {
        const Seat owner = m_birds.firstToAct(owners);
        owners.remove(owner);
        for (const Ability ability : m_birds[owner].abilities()) {
            for (Deed &deed : deedsOfLap()) {
                if (deed.actor == owner && deed.ability == ability && deed.pick.target)
                    carryOut(deed);
            }
        }
    }
}

void Game::holdVote()
{
    VoteHeld vote = countBallots(deedsOfLap(), m_birds, m_plan.voteDisplay());
    if (vote.exiled)
        m_birds.markDead(*vote.exiled);
    m_ending = findEnding(m_birds, vote.exiled,
                          m_setup.rules.chores && choreBar(m_birds, m_deeds).isFull());
    m_log.emplace_back(std::move(vote));
    showTable(Stage::Verdict);
}

void Game::askSeat()
{
    const Bird &bird = m_birds[m_actor];
    m_question = {.stage = m_lap,
                  .seat = m_actor,
                  .ability = m_plan.abilityAt(m_position, bird, m_lap),
                  .beginsTurn = m_position == 0,
                  .endsTurn = !m_plan.abilityAt(m_position + 1, bird, m_lap)};
    if (!m_question.ability)
        return;

    const Ability ability = *m_question.ability;
    if (ability == Ability::Chore) {
        m_question.obstacle = Refusal::NoTarget;
        return;
    }
    if (ability == Ability::Vote) {
        m_question.targets = m_birds.living();
        m_question.countsAsSkip = bird.alwaysSkipsVote();
        return;
    }
    m_question.acceptsAnyPick = m_plan.isSealed();
    if (isRoleAbility(ability)) {
        m_question.obstacle = bird.obstacle(ability, m_night);
        m_question.targets = m_question.obstacle ? SeatSet{} : bird.targets(ability, m_night);
    } else {
        m_question.targets = m_birds.living().without(m_actor);
    }
    if (m_question.targets.empty() && !m_question.obstacle)
        m_question.obstacle = Refusal::NoTarget;
}

void Game::showTable(Stage stage)
{
    m_question = {.stage = stage};
    m_cardOpenings = 0;
}

} // namespace fowl

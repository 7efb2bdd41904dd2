#include "core/game.h"

#include "core/ballot_box.h"
#include "core/chores.h"
#include "core/setup_check.h"
#include "core/signs.h"
#include "core/victory.h"
#include "model/overloaded.h"
#include "model/proposed_deck.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace fowl {

namespace {

Setup playable(Setup setup)
{
    if (findProblem(setup))
        throw std::invalid_argument("the rules do not let this game begin");
    if (setup.rules.night == NightKind::Tracks && !setup.rules.weather)
        setup.rules.weather = proposedWeather(static_cast<int>(setup.roles.size()));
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

SeatSet Game::ghosts() const
{
    return m_setup.rules.ghosts ? birds().all() - seemAlive() - birds().with(Status::HasLeft)
                                : SeatSet{};
}

bool Game::isDecided() const
{
    if (m_question.kind != Question::Kind::Gathering || m_question.stage == Stage::News ||
        !seatsIn(Cast::LastWords).empty())
        return false;
    bool hasEnding = m_ending.has_value();
    for (std::size_t next = m_nextPhase;; next = m_plan.after(next)) {
        const auto *lap = std::get_if<Lap>(&m_plan[next].part);
        const auto *duty = std::get_if<Duty>(&m_plan[next].part);
        if (duty && *duty == Duty::LookForWinner)
            hasEnding = ending().has_value();
        else if (!lap || lap->cast != Cast::LastWords)
            return duty && *duty == Duty::EndIfWon && hasEnding && !isOver();
    }
}

bool Game::isFlockVeiled() const
{
    return std::ranges::any_of(m_setup.roles,
                               [](Role role) { return hasTrait(role, Status::PassesForDuck); });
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
                   [this](OpenCard) {
                       ++m_cardOpenings;
                       m_lastHeld.reset();
                   },
                   [this](TakeBack) { takeBack(); },
                   [this](LookAgain look) { m_log.emplace_back(LookedAgain{look.seat}); },
                   [this](Leave departure) { leave(departure.seat); },
                   [this](const Say &say) { m_log.emplace_back(Said{say.seat, say.statement}); },
               },
               action);
    return {.events = std::span(m_log).subspan(alreadyTold)};
}

void Game::proceed()
{
    const Stage stage = m_question.stage;
    if (m_question.seat || stage == Stage::News || stage == Stage::Aftermath)
        nextStep();
    else
        nextPhase();
}

void Game::leave(Seat seat)
{
    m_world.remove(seat);
    m_log.emplace_back(PlayerLeft{seat});
    if (m_lastHeld && m_lastHeld->seat == seat)
        m_lastHeld.reset();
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
            m_visited = {};
            m_hasRetaken = false;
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
    m_lastHeld.reset();
    for (bool isAsking = false; !isAsking;) {
        const Phase &phase = m_plan[std::exchange(m_nextPhase, m_plan.after(m_nextPhase))];
        isAsking = (!phase.needsTie || !m_tied.empty()) && std::visit(hasQuestion, phase.part);
    }
}

void Game::perform(Duty duty)
{
    switch (duty) {
    case Duty::Dusk:
    case Duty::GentleDusk:
        m_world.beginRound(duty == Duty::GentleDusk);
        m_exiled.reset();
        m_index.beginRound(m_log);
        m_log.emplace_back(RoundBegan{round()});
        break;
    case Duty::ResolveOrders:
        resolveOrders();
        break;
    case Duty::TellAlibis:
        tellAlibis();
        break;
    case Duty::TellTheNight:
        tellTheNight();
        break;
    case Duty::ShowTracks:
        std::ranges::copy(m_world.tracks(), std::back_inserter(m_log));
        break;
    case Duty::ShowSigns:
        m_log.emplace_back(Signs(m_setup.seed, round()).atDawn(birds().living(), deedsOfLap()));
        break;
    case Duty::CountBallots:
        holdVote();
        break;
    case Duty::LookForWinner:
        m_world.settle();
        m_ending = ending();
        break;
    case Duty::CloseCase:
        m_ending = closeCase(birds(), m_exiled);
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
                if (deed.actor == owner && deed.ability == ability &&
                    deed.result.effect == Effect::Sealed)
                    m_world.carryOut(deed);
            }
        }
    }
}

void Game::tellAlibis()
{
    AlibisGiven alibis;
    for (const Deed &deed : deedsOfLap()) {
        if (deed.ability == Ability::Alibi && !birds().has(deed.actor, Status::HasLeft))
            alibis.places.put(deed.actor, *deed.pick.place);
    }
    m_log.emplace_back(alibis);
}

void Game::tellTheNight()
{
    m_world.settle();
    m_world.announce(m_log);
    m_world.dayBreaks();
    if (isGentle())
        m_log.emplace_back(ElderDied{elderOf(round())});
    else if (m_world.isQuiet())
        m_log.emplace_back(NobodyDied{});
    for (const Seat seat : birds().with(Status::Silenced) & birds().living())
        m_log.emplace_back(Silenced{seat});
}

void Game::holdVote()
{
    auto [vote, leaders] = countBallots(deedsOfLap(), birds(), m_setup.rules, m_plan.voteDisplay());
    const bool isRunoff = !std::exchange(m_tied, {}).empty();
    if (m_setup.rules.runoff && !isRunoff && leaders.size() > 1) {
        m_tied = leaders;
        m_log.emplace_back(VoteTied{leaders, std::move(vote)});
        return;
    }
    if (vote.exiled && !m_world.exile(*vote.exiled)) {
        std::swap(vote.exiled, vote.spared);
        vote.wasDuck = false;
    }
    m_exiled = vote.exiled;
    m_log.emplace_back(std::move(vote));
    m_world.announce(m_log);
}

std::optional<GameEnded> Game::ending() const
{
    return findEnding(birds(), m_exiled,
                      m_setup.rules.chores && choreBar(birds(), m_deeds).isFull());
}

void Game::showTable(Stage stage)
{
    m_question = {.stage = stage};
    m_cardOpenings = 0;
}

} // namespace fowl

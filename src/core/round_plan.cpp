#include "core/round_plan.h"

namespace fowl {

namespace {

/// Whether a role of the deck has something to do in this step.
bool callsFor(const Deck &deck, Step step)
{
    for (const RoleFacts &facts : roleTable) {
        if (deck.count(facts.role) > 0 && std::ranges::count(facts.abilities, step, stepOf) > 0)
            return true;
    }
    return false;
}

VoteDisplay displayFor(const Deck &deck, const HouseRules &rules)
{
    if (rules.pointing)
        return VoteDisplay::Named;
    if (rules.votes != VoteDisplay::Automatic)
        return rules.votes;
    const bool wouldExpose = deck.count(Status::SkipsVote) > 0;
    return wouldExpose ? VoteDisplay::OutcomeOnly : VoteDisplay::Counts;
}

} // namespace

std::optional<Ability> Lap::abilityAt(int position, Role role) const
{
    const AbilityList &own = factsOf(role).abilities;
    if (goesByRole) {
        for (const Ability ability : own) {
            if (stepOf(ability) != Step::LastWord && position-- == 0)
                return ability;
        }
    }
    if (position >= steps.end() - steps.begin())
        return std::nullopt;

    const Step step = steps.begin()[position];
    for (const Ability ability : own) {
        const bool isClueByOrder = hasSigns && step == Step::Order && stepOf(ability) == Step::Clue;
        if (stepOf(ability) == step || isClueByOrder)
            return ability;
    }
    return standInFor(step);
}

RoundPlan::RoundPlan(const Deck &deck, const HouseRules &rules)
    : m_sealed(rules.night != NightKind::RoleOrder),
      m_hasClueLap(rules.night == NightKind::SealedOrders && callsFor(deck, Step::Clue)),
      m_hasSigns(rules.night == NightKind::OneLap && callsFor(deck, Step::Clue)),
      m_voteDisplay(displayFor(deck, rules))
{
    m_phases.reserve(20);
    if (!m_sealed)
        add({Lap{Stage::Deal}});
    m_firstOfRound = m_phases.size();
    addNight(deck, rules);
    addDay(deck, rules);
}

void RoundPlan::addNight(const Deck &deck, const HouseRules &rules)
{
    Lap lap{.stage = Stage::Night,
            .goesByRole = !m_sealed,
            .isSealed = m_sealed,
            .hasSigns = m_hasSigns};
    for (const Step step : {Step::Order, Step::Scheme, Step::Guess}) {
        if (m_sealed && (step == Step::Order || callsFor(deck, step)))
            lap.steps.add(step);
    }
    if (rules.chores)
        lap.steps.add(Step::Chore);

    add({Duty::Dusk, lap});
    if (m_sealed)
        add({Duty::ResolveOrders});
    add({Duty::TellTheNight});
    if (m_hasSigns)
        add({Duty::ShowSigns});
}

void RoundPlan::addDay(const Deck &deck, const HouseRules &rules)
{
    const bool hasLastWords = callsFor(deck, Step::LastWord);
    const Lap lastWords{.stage = Stage::LastWord,
                        .steps = {Step::LastWord},
                        .cast = Cast::LastWords,
                        .isPublic = true};

    add({Gathering{Stage::Dawn}});
    if (hasLastWords)
        add({lastWords});
    if (rules.dawnCheck)
        add({Duty::LookForWinner, Duty::EndIfWon});
    if (m_hasClueLap)
        add({Lap{Stage::Clues, {Step::Clue}}});
    add({Gathering{Stage::Discussion}});

    if (rules.ghosts) {
        add({Lap{.stage = Stage::Ghosts,
                 .steps = {Step::Haunting},
                 .cast = Cast::GhostsWithBallot,
                 .isPublic = true}});
    }
    add({Lap{.stage = Stage::Ballots,
             .steps = {Step::Ballot},
             .cast = Cast::Voters,
             .isSealed = true,
             .isPublic = rules.pointing},
         Duty::CountBallots, Duty::LookForWinner, Gathering{Stage::Verdict}});
    if (hasLastWords)
        add({lastWords, Duty::LookForWinner});
    add({Duty::EndIfWon});
}

} // namespace fowl

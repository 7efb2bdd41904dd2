#include "core/round_plan.h"

#include <bit>

namespace fowl {

namespace {

constexpr unsigned bitOf(Step step)
{
    return 1U << static_cast<unsigned>(step);
}

/// The steps in which a role of the deck has something to do.
unsigned stepsCalledFor(const Deck &deck)
{
    unsigned steps = 0;
    for (const RoleFacts &facts : roleTable) {
        for (const Ability ability : facts.abilities)
            steps |= deck.count(facts.role) > 0 ? bitOf(stepOf(ability)) : 0;
    }
    return steps;
}

} // namespace

std::optional<Ability> Lap::abilityAt(int position, Role role) const
{
    const std::span<const Ability> own = factsOf(role).abilities;
    if (goesByRole && position < std::ssize(own))
        return own[position];

    unsigned left = steps;
    for (auto passed = goesByRole ? std::ssize(own) : 0; passed < position; ++passed)
        left &= left - 1;
    if (left == 0)
        return std::nullopt;
    const auto step = static_cast<Step>(std::countr_zero(left));
    const auto found = std::ranges::find(own, step, stepOf);
    return found == own.end() ? standInFor(step) : *found;
}

RoundPlan::RoundPlan(const Deck &deck, const HouseRules &rules)
    : m_sealed(rules.night == NightKind::SealedOrders), m_voteDisplay(rules.votes)
{
    if (m_voteDisplay == VoteDisplay::Automatic) {
        const bool wouldExpose = deck.count(Status::SkipsVote) > 0;
        m_voteDisplay = wouldExpose ? VoteDisplay::OutcomeOnly : VoteDisplay::Counts;
    }
    const unsigned calledFor = stepsCalledFor(deck);
    const unsigned chore = rules.chores ? bitOf(Step::Chore) : 0;
    m_hasClueLap = m_sealed && (calledFor & bitOf(Step::Clue)) != 0;

    const auto add = [this](auto... phases) { (m_phases.emplace_back(phases), ...); };
    m_phases.reserve(16);
    if (m_sealed) {
        const unsigned steps = bitOf(Step::Order) | (calledFor & bitOf(Step::Guess)) | chore;
        add(Duty::Dusk, Lap{.stage = Stage::Night, .steps = steps, .isSealed = true},
            Duty::ResolveOrders);
    } else {
        add(Lap{.stage = Stage::Deal});
        m_firstOfRound = m_phases.size();
        add(Duty::Dusk, Lap{.stage = Stage::Night, .steps = chore, .goesByRole = true});
    }
    add(Duty::TellTheNight, Gathering{Stage::Dawn});
    if (m_hasClueLap)
        add(Lap{.stage = Stage::Clues, .steps = bitOf(Step::Clue)});
    add(Gathering{Stage::Discussion},
        Lap{.stage = Stage::Ballots, .steps = bitOf(Step::Ballot), .isSealed = true},
        Duty::CountBallots, Gathering{Stage::Verdict}, Duty::EndIfWon);
}

} // namespace fowl

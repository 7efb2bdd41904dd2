#include "core/round_plan.h"

namespace fowl {

RoundPlan::RoundPlan(const BirdList &birds, const HouseRules &rules)
    : m_sealed(rules.night == NightKind::SealedOrders), m_hasChores(rules.chores),
      m_voteDisplay(rules.votes)
{
    bool countsWouldExpose = false;
    for (const Seat seat : birds.all()) {
        countsWouldExpose |= birds[seat].alwaysSkipsVote();
        for (const Ability ability : birds[seat].abilities()) {
            m_hasGuessStep |= stepOf(ability) == Step::Guess;
            m_hasClueLap |= m_sealed && stepOf(ability) == Step::Clue;
        }
    }
    if (m_voteDisplay == VoteDisplay::Automatic)
        m_voteDisplay = countsWouldExpose ? VoteDisplay::OutcomeOnly : VoteDisplay::Counts;
}

std::optional<Ability> RoundPlan::abilityAt(int position, const Bird &bird, Stage lap) const
{
    const std::span<const Ability> own = bird.abilities();
    const std::span<const Step> steps = stepsOf(lap);
    const bool isOwnTurn = lap == Stage::Night && !m_sealed;
    const auto length = isOwnTurn ? std::ssize(own) : std::ssize(steps);
    if (position == length && lap == Stage::Night && m_hasChores)
        return Ability::Chore;
    if (position >= length)
        return std::nullopt;
    if (isOwnTurn)
        return own[position];

    for (const Ability ability : own) {
        if (stepOf(ability) == steps[position])
            return ability;
    }
    return standInFor(steps[position]);
}

std::span<const Step> RoundPlan::stepsOf(Stage lap) const
{
    static constexpr std::array night{Step::Order, Step::Guess};
    static constexpr std::array clues{Step::Clue};
    static constexpr std::array ballots{Step::Ballot};
    switch (lap) {
    case Stage::Night:
        return std::span(night).first(m_hasGuessStep ? 2 : 1);
    case Stage::Clues:
        return clues;
    case Stage::Ballots:
        return ballots;
    default:
        return {};
    }
}

} // namespace fowl

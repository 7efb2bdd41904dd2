#pragma once

#include "core/bird_list.h"
#include "model/question.h"
#include "model/setup.h"

#include <span>

namespace fowl {

/// The shape of every round. It follows from the starting deck and the house rules, which are
/// public, and never from who is still alive.
class RoundPlan
{
public:
    RoundPlan(const BirdList &birds, const HouseRules &rules);

    bool isSealed() const { return m_sealed; }
    bool hasClueLap() const { return m_hasClueLap; }
    /// Never Automatic.
    VoteDisplay voteDisplay() const { return m_voteDisplay; }

    /// What a bird is asked at a position, from 0, of its turn in a lap; nothing past the end.
    std::optional<Ability> abilityAt(int position, const Bird &bird, Stage lap) const;

private:
    std::span<const Step> stepsOf(Stage lap) const;

    bool m_sealed;
    bool m_hasChores;
    bool m_hasGuessStep = false;
    bool m_hasClueLap = false;
    VoteDisplay m_voteDisplay;
};

} // namespace fowl

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Examines the body that it knows least about. It has little to lose by being known, so it
/// often clears itself early, and always speaks up to expose a false claim.
class MorticianStrategy : public Strategy
{
public:
    MorticianStrategy() : Strategy({.worth = 0.2F}) {}

    Pick use(Ability ability, Situation &now) const override;

private:
    bool comesForward(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Mortician> = playedBy<MorticianStrategy>;

} // namespace fowl::bot

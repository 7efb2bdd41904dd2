#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Investigates whom it suspects most, and keeps quiet until it has a catch or must speak.
class DetectiveStrategy : public Strategy
{
public:
    DetectiveStrategy() : Strategy({.worth = 1}) {}

    Pick use(Ability ability, Situation &now) const override;

private:
    bool comesForward(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Detective> = playedBy<DetectiveStrategy>;

} // namespace fowl::bot

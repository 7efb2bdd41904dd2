#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Shoots when it is sure enough to bet its life.
class SheriffStrategy : public Strategy
{
public:
    SheriffStrategy() : Strategy({.gamble = Ability::Kill, .worth = 0.7F}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Sheriff> = playedBy<SheriffStrategy>;

} // namespace fowl::bot

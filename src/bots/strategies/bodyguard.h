#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Guards the bird that the geese can least spare, and seldom a killer.
class BodyguardStrategy : public Strategy
{
public:
    BodyguardStrategy() : Strategy({.worth = 0.3F}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Bodyguard> = playedBy<BodyguardStrategy>;

} // namespace fowl::bot

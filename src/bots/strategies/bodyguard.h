#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Guards the bird likeliest to be a detective, and seldom a killer.
class BodyguardStrategy : public Strategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Bodyguard> = playedBy<BodyguardStrategy>;

} // namespace fowl::bot

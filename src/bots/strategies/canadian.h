#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Is worth more as bait than as a known goose, so it names its role only to escape exile.
class CanadianStrategy : public Strategy
{
public:
    CanadianStrategy() : Strategy({.worth = -2}) {}

private:
    bool comesForward(Situation &now) const override { return now.isCornered(); }
};

template <>
inline constexpr auto strategyOf<Role::Canadian> = playedBy<CanadianStrategy>;

} // namespace fowl::bot

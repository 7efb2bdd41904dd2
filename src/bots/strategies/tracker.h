#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Follows whom it suspects most, and speaks up once the tracks point to a predator.
class TrackerStrategy : public Strategy
{
public:
    TrackerStrategy() : Strategy({.worth = 0.8F}) {}

    Pick use(Ability ability, Situation &now) const override;

private:
    bool comesForward(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Tracker> = playedBy<TrackerStrategy>;

} // namespace fowl::bot

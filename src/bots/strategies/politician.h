#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Has no fear of the vote, but a day spent on it is a day lost, so it warns the table off.
class PoliticianStrategy : public Strategy
{
public:
    PoliticianStrategy() : Strategy({.outlivesExile = true}) {}

    Role cover(Situation &now) const override { return now.own.role; }
};

template <>
inline constexpr auto strategyOf<Role::Politician> = playedBy<PoliticianStrategy>;

} // namespace fowl::bot

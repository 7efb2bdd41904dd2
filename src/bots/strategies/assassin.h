#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that assassinates when the odds are worth its life.
class AssassinStrategy : public DuckStrategy
{
public:
    AssassinStrategy() : DuckStrategy({.gamble = Ability::Assassinate}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Assassin> = playedBy<AssassinStrategy>;

} // namespace fowl::bot

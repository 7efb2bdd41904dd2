#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that assassinates when the odds are worth its life.
class AssassinStrategy : public DuckStrategy
{
public:
    AssassinStrategy() : DuckStrategy({.menace = 1, .kills = true, .gamble = Ability::Assassinate})
    {
    }

    Pick use(Ability ability, Situation &now) const override;
};

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Shoots when it is sure enough to bet its life.
class SheriffStrategy : public Strategy
{
public:
    SheriffStrategy() : Strategy({.kills = true, .gamble = Ability::Kill}) {}

    Pick use(Ability ability, Situation &now) const override;
};

} // namespace fowl::bot

#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Kills whoever could expose or outlast it.
class FalconStrategy : public LonerStrategy
{
public:
    FalconStrategy() : LonerStrategy({.menace = 1, .kills = true}) {}

    Pick use(Ability ability, Situation &now) const override;
};

} // namespace fowl::bot

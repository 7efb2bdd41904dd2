#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Eats whenever it can, and votes for geese rather than end the game too soon.
class VultureStrategy : public LonerStrategy
{
public:
    VultureStrategy() : LonerStrategy({.menace = 0.4F}) {}

    Pick use(Ability ability, Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;
};

} // namespace fowl::bot

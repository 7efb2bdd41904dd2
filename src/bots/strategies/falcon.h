#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Kills whoever could expose or outlast it, and passes for a goose by day.
class FalconStrategy : public Strategy
{
public:
    FalconStrategy() : Strategy({.menace = 1, .kills = true}) {}

    Pick use(Ability ability, Situation &now) const override;
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
};

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// What the roles that play for themselves have in common: they pass for a goose, turn the tables
/// on a witness, and have nothing left to play for once they are dead.
class LonerStrategy : public Strategy
{
public:
    explicit LonerStrategy(Habits habits = {}) : Strategy(habits) {}

    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    bool haunts(Situation &) const override { return false; }
    bool spendsBallot(Situation &) const override { return false; }
};

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// What the roles that play for themselves and want to live have in common: they pass for a goose.
class LonerStrategy : public Strategy
{
public:
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
};

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Is worth more as bait than as a known goose, so it names its role only to escape exile.
class CanadianStrategy : public Strategy
{
public:
    CanadianStrategy() : Strategy({.namesItsKiller = true}) {}

    std::vector<Statement> testify(Situation &now) const override;
};

} // namespace fowl::bot

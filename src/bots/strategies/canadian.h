#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Is worth more as bait than as a known goose, so it names its role only to escape exile.
class CanadianStrategy : public Strategy
{
public:
    std::vector<Statement> testify(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Canadian> = playedBy<CanadianStrategy>;

} // namespace fowl::bot

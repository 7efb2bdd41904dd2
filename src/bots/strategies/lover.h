#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Knows one bird to be a goose. The two bear each other out, but only at need, since the ducks
/// would then get both with one kill.
class LoverStrategy : public Strategy
{
public:
    LoverStrategy() : Strategy({.worth = 1.2F}) {}

    std::vector<Statement> testify(Situation &now) const override;

private:
    bool comesForward(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Lover> = playedBy<LoverStrategy>;

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Courts exile: it tells a lie that will be found out, and never defends itself.
class DodoStrategy : public Strategy
{
public:
    DodoStrategy() : Strategy({.bluff = 4}) {}

    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override { return now.me(); }
};

template <>
inline constexpr auto strategyOf<Role::Dodo> = playedBy<DodoStrategy>;

} // namespace fowl::bot

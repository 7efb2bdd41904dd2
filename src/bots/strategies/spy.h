#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that spends its ballot on spying when the flock does not need it.
class SpyStrategy : public DuckStrategy
{
public:
    std::optional<Seat> ballot(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Spy> = playedBy<SpyStrategy>;

} // namespace fowl::bot

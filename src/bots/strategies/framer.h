#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that frames the bird that a detective is likeliest to investigate.
class FramerStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Framer> = playedBy<FramerStrategy>;

} // namespace fowl::bot

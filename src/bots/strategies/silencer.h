#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that silences the goose whose word or vote would hurt the flock most.
class SilencerStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Silencer> = playedBy<SilencerStrategy>;

} // namespace fowl::bot

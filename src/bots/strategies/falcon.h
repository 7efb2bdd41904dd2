#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Kills whoever could expose or outlast it.
class FalconStrategy : public LonerStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Falcon> = playedBy<FalconStrategy>;

} // namespace fowl::bot

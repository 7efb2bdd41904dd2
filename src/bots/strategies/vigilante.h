#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Saves its shot for a likely killer, or for the last night that the geese may have.
class VigilanteStrategy : public Strategy
{
public:
    VigilanteStrategy() : Strategy({.gamble = Ability::Kill, .worth = 0.5F}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Vigilante> = playedBy<VigilanteStrategy>;

} // namespace fowl::bot

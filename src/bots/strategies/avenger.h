#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Takes a bird with it if that is likelier than not to be a predator, or if all is lost anyway.
class AvengerStrategy : public Strategy
{
public:
    AvengerStrategy() : Strategy({.gamble = Ability::Avenge, .worth = -0.3F}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Avenger> = playedBy<AvengerStrategy>;

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Protects the bird that the ducks have most reason to kill.
class DoctorStrategy : public Strategy
{
public:
    DoctorStrategy() : Strategy({.worth = 0.7F}) {}

    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Doctor> = playedBy<DoctorStrategy>;

} // namespace fowl::bot

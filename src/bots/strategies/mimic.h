#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// The ducks spare it for as long as they take it for their own, so it names its role only to
/// escape exile or to expose a false claim.
class MimicStrategy : public Strategy
{
private:
    bool comesForward(Situation &now) const override
    {
        return now.isCornered() || now.isImpersonated();
    }
};

template <>
inline constexpr auto strategyOf<Role::Mimic> = playedBy<MimicStrategy>;

} // namespace fowl::bot

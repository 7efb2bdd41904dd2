#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Guards the bird likeliest to be a detective, and seldom a killer.
class BodyguardStrategy : public Strategy
{
public:
    BodyguardStrategy() : Strategy({}) {}

    Pick use(Ability ability, Situation &now) const override;
};

} // namespace fowl::bot

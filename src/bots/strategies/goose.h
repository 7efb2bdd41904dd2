#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Reasons, talks and votes, which is all that a goose can do.
class GooseStrategy : public Strategy
{
public:
    GooseStrategy() : Strategy({}) {}
};

} // namespace fowl::bot

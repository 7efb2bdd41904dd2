#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Reasons, talks and votes, which is all that a goose can do.
class GooseStrategy : public Strategy
{
};

template <>
inline constexpr auto strategyOf<Role::Goose> = playedBy<GooseStrategy>;

} // namespace fowl::bot

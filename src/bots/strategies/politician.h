#pragma once

#include "bots/strategies/goose.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Politician> = playedBy<GooseStrategy>;

} // namespace fowl::bot

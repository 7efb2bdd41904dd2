#pragma once

#include "bots/strategies/goose.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Doctor> = playedBy<GooseStrategy>;

} // namespace fowl::bot

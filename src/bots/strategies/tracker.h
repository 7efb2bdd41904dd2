#pragma once

#include "bots/strategies/goose.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Tracker> = playedBy<GooseStrategy>;

} // namespace fowl::bot

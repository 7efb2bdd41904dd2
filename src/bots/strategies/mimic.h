#pragma once

#include "bots/strategies/goose.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Mimic> = playedBy<GooseStrategy>;

} // namespace fowl::bot

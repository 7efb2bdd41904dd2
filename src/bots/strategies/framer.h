#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Framer> = playedBy<DuckStrategy>;

} // namespace fowl::bot

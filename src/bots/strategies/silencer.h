#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

template <>
inline constexpr auto strategyOf<Role::Silencer> = playedBy<DuckStrategy>;

} // namespace fowl::bot

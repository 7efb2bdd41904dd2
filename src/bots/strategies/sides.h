#pragma once

#include "bots/strategy.h"

// The strategies, by the side of the role. A role that has none of its own plays as its side does.
namespace fowl::bot {

const Strategy &gooseStrategy(Role role);
const Strategy &duckStrategy(Role role);
const Strategy &lonerStrategy(Role role);

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

const Strategy &strategyFor(Role role);

} // namespace fowl::bot

#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that cannot be caught. The other ducks leave the killing to it.
class ProfessionalStrategy : public DuckStrategy
{
public:
    ProfessionalStrategy() : DuckStrategy({.menace = 1, .kills = true, .looksHarmless = true}) {}
};

} // namespace fowl::bot

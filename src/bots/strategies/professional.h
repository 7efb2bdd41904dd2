#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that cannot be caught. The other ducks leave the killing to it.
class ProfessionalStrategy : public DuckStrategy
{
};

template <>
inline constexpr auto strategyOf<Role::Professional> = playedBy<ProfessionalStrategy>;

} // namespace fowl::bot

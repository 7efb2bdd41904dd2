#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Eats whenever it can, and votes for geese rather than end the game too soon.
class VultureStrategy : public LonerStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Vulture> = playedBy<VultureStrategy>;

} // namespace fowl::bot

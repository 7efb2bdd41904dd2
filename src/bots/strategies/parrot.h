#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Cannot win as it is, so it takes the first body that is not likely to be a loser's.
class ParrotStrategy : public LonerStrategy
{
public:
    Deck mayBecome(const Deck &deck) const override;
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Parrot> = playedBy<ParrotStrategy>;

} // namespace fowl::bot

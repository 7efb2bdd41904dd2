#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Works on the table against its mark, and swears to a catch when that might carry the vote.
class CuckooStrategy : public LonerStrategy
{
public:
    CuckooStrategy() : LonerStrategy({.bluff = 2}) {}

    Deck mayBecome(const Deck &) const override { return {{geese.emblem, 1}}; }
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Cuckoo> = playedBy<CuckooStrategy>;

} // namespace fowl::bot

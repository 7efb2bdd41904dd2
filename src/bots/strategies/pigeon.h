#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Infects the likely killers, who last longest, and votes for those it has not reached.
class PigeonStrategy : public LonerStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;

private:
    static SeatSet healthy(const Situation &now);
};

template <>
inline constexpr auto strategyOf<Role::Pigeon> = playedBy<PigeonStrategy>;

} // namespace fowl::bot

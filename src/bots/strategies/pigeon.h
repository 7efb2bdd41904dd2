#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Infects the likely killers, who last longest, and votes for those it has not reached.
class PigeonStrategy : public LonerStrategy
{
public:
    PigeonStrategy() : LonerStrategy({.menace = 0.4F}) {}

    Pick use(Ability ability, Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;

private:
    static SeatSet healthy(const Situation &now);
};

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// The casual bot, in any role: random legal moves, less those that it knows would harm its own
/// side. It tells what it saw and of a killer that it has caught, and of nothing else unless it is
/// asked.
class CasualStrategy : public Strategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
    float interestIn(Seat, Situation &) const override { return 1; }
    std::vector<Statement> testify(Situation &now) const override;
    Role cover(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now, std::optional<Seat> wish) const override;
    bool spendsBallot(Situation &now, Seat suspect) const override;
};

/// Now and then it names a bird, on a hunch.
std::vector<Statement> casualVerdict(Situation &now);

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Kills the geese that the table trusts, steers votes away from its flock, and poses as a
/// detective when it is cornered or one exile from winning.
class DuckStrategy : public Strategy
{
public:
    explicit DuckStrategy(Habits habits = {}) : Strategy(habits) {}

    Pick use(Ability ability, Situation &now) const override;
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;

private:
    static SeatSet prey(const Situation &now) { return now.others() - now.flock(); }
};

template <>
inline constexpr auto strategyOf<Role::Duck> = playedBy<DuckStrategy>;

} // namespace fowl::bot

#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Kills the geese that the table trusts, talks as a goose would, and poses as a detective when it
/// is cornered, one exile from winning, or just in the mood.
class DuckStrategy : public Strategy
{
public:
    explicit DuckStrategy(Habits habits = {}) : Strategy(habits) {}

    Pick use(Ability ability, Situation &now) const override;
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> exileWish(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;
    bool haunts(Situation &now) const override;
    bool spendsBallot(Situation &now) const override;

protected:
    static SeatSet prey(const Situation &now) { return now.others() - now.flock(); }
    /// Those whom the flock has ordered killed tonight, as far as it knows.
    static SeatSet doomed(const Situation &now);

private:
    static bool leavesKillToFlock(Situation &now, int ordered);
};

template <>
inline constexpr auto strategyOf<Role::Duck> = playedBy<DuckStrategy>;

} // namespace fowl::bot

#include "bots/strategies/tracker.h"

#include <algorithm>

namespace fowl::bot {

Pick TrackerStrategy::use(Ability, Situation &now) const
{
    return {now.best(now.question().targets, [&now](Seat seat) {
        const float threat = now.belief().threat(seat);
        return threat > 0.9F ? 0 : threat;
    })};
}

bool TrackerStrategy::comesForward(Situation &now) const
{
    const auto pointsToPredator = [&now](const Deed &deed) {
        return deed.result.effect == Effect::FoundActive &&
               now.table.living.contains(*deed.pick.target) &&
               now.belief().threat(*deed.pick.target) > 0.45F;
    };
    return std::ranges::any_of(now.own.deeds, pointsToPredator) || Strategy::comesForward(now);
}

} // namespace fowl::bot

#include "bots/strategies/detective.h"

#include <algorithm>

namespace fowl::bot {

Pick DetectiveStrategy::use(Ability, Situation &now) const
{
    // A bird that it has already caught has nothing more to tell.
    return {now.best(now.question().targets, [&now](Seat seat) {
        const float threat = now.belief().threat(seat);
        return threat > 0.97F ? 0 : threat;
    })};
}

bool DetectiveStrategy::comesForward(Situation &now) const
{
    const auto mustBeTold = [&now](const Deed &deed) {
        const Seat target = deed.pick.target.value_or(now.me());
        if (!now.others().contains(target))
            return false;
        return deed.result.effect == Effect::FoundKiller ||
               (deed.result.effect == Effect::FoundHarmless && now.talk.isInDanger(target));
    };
    return std::ranges::any_of(now.own.deeds, mustBeTold) || Strategy::comesForward(now);
}

} // namespace fowl::bot

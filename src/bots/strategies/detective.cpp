#include "bots/strategies/detective.h"

#include <algorithm>

namespace fowl::bot {

Pick DetectiveStrategy::use(Ability, Situation &now) const
{
    // Of two ducks that both give the order, the one in the earlier seat does the killing.
    const bool isGentle = now.table.rules.gentleFirstNight && now.table.round == 1;
    const bool seatsMatter =
        !isGentle && now.chronicle.round(now.table.round).mostDucks > now.table.rules.killLimit;
    const auto earliness = [&](Seat seat) {
        const float place = static_cast<float>(seat) / static_cast<float>(now.table.seatCount());
        return seatsMatter ? 1 - place : 0;
    };
    // A bird that it has already caught has nothing more to tell.
    return {now.best(
        now.question().targets,
        [&](Seat seat) {
            const float threat = now.belief().threat(seat);
            return threat > 0.97F ? 0 : threat * (1 + 0.5F * earliness(seat));
        },
        0.05)};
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

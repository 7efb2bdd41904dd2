#include "bots/strategies/avenger.h"

namespace fowl::bot {

Pick AvengerStrategy::use(Ability, Situation &now) const
{
    const auto threat = [&now](Seat seat) { return now.belief().threat(seat); };
    const Seat target = *now.best(now.question().targets, threat);
    // With an even margin, one goose fewer costs the geese no day.
    const int margin = now.margin();
    const bool isCheap = margin <= 0 || (margin % 2 == 0) == now.chronicle.isBeforeVote();
    return threat(target) > (isCheap ? 0.25F : 0.5F) ? Pick{target} : Pick{};
}

} // namespace fowl::bot

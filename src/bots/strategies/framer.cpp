#include "bots/strategies/framer.h"

namespace fowl::bot {

Pick FramerStrategy::use(Ability ability, Situation &now) const
{
    if (ability != Ability::Frame)
        return DuckStrategy::use(ability, now);
    const auto interest = [&now](Seat seat) {
        return now.commonBelief().threat(seat) - now.belief().chance(seat, Status::WinsByExile);
    };
    return {now.best((now.question().targets & prey(now)) - doomed(now), interest)};
}

} // namespace fowl::bot

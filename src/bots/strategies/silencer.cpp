#include "bots/strategies/silencer.h"

namespace fowl::bot {

Pick SilencerStrategy::use(Ability ability, Situation &now) const
{
    if (ability != Ability::Silence)
        return DuckStrategy::use(ability, now);
    const auto weight = [&now](Seat seat) {
        return worthToGeese(now.belief(), seat) - now.commonBelief().threat(seat);
    };
    return {now.best((now.question().targets & prey(now)) - doomed(now), weight, 0.2)};
}

} // namespace fowl::bot

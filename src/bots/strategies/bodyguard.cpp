#include "bots/strategies/bodyguard.h"

namespace fowl::bot {

Pick BodyguardStrategy::use(Ability, Situation &now) const
{
    return {now.best(now.question().targets, [&now](Seat seat) {
        return 2 * worthToGeese(now.belief(), seat) - now.belief().threat(seat);
    })};
}

} // namespace fowl::bot

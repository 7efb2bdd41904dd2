#include "bots/strategies/falcon.h"

namespace fowl::bot {

Pick FalconStrategy::use(Ability, Situation &now) const
{
    // It needs the ducks to thin the geese out, but not to win or to kill it.
    const float fearOfDucks = now.margin() <= 4 ? 2 : 0.3F;
    return {now.best(now.question().targets, [&](Seat seat) {
        return worthToGeese(now.belief(), seat) +
               fearOfDucks * now.belief().chance(seat, Side::Ducks);
    })};
}

} // namespace fowl::bot

#include "bots/strategies/sheriff.h"

namespace fowl::bot {

Pick SheriffStrategy::use(Ability, Situation &now) const
{
    const auto isNoGoose = [&now](Seat seat) { return 1 - now.belief().chance(seat, Side::Geese); };
    const Seat target = *now.best(now.question().targets, isNoGoose);
    return isNoGoose(target) > 0.6F ? Pick{target} : Pick{};
}

} // namespace fowl::bot

#include "bots/strategies/vigilante.h"

namespace fowl::bot {

Pick VigilanteStrategy::use(Ability, Situation &now) const
{
    const auto threat = [&now](Seat seat) { return now.belief().threat(seat); };
    const Seat target = *now.best(now.question().targets, threat);
    return threat(target) > 0.5F || now.margin() <= 1 ? Pick{target} : Pick{};
}

} // namespace fowl::bot

#include "bots/strategies/recruiter.h"

namespace fowl::bot {

Pick RecruiterStrategy::use(Ability ability, Situation &now) const
{
    if (ability != Ability::Recruit)
        return DuckStrategy::use(ability, now);
    const auto isPlain = [&now](Seat seat) { return now.belief().chance(seat, geese.emblem); };
    const std::optional<Seat> target = now.best(now.question().targets & prey(now), [&](Seat seat) {
        return isPlain(seat) - 0.3F * now.commonBelief().threat(seat);
    });
    // One kill from winning, it takes no chances.
    return target && isPlain(*target) > 0.4F && now.margin() > 1 ? Pick{target} : Pick{};
}

} // namespace fowl::bot

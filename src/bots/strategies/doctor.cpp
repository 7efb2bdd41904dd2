#include "bots/strategies/doctor.h"

namespace fowl::bot {

Pick DoctorStrategy::use(Ability, Situation &now) const
{
    const auto peril = [&now](Seat seat) {
        return worthToGeese(now.commonBelief(), seat) - now.belief().threat(seat);
    };
    return {now.best(now.question().targets, peril, 0.1)};
}

} // namespace fowl::bot

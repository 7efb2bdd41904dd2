#include "bots/strategies/pigeon.h"

namespace fowl::bot {

SeatSet PigeonStrategy::healthy(const Situation &now)
{
    SeatSet seats = now.others();
    for (const Deed &deed : now.own.deeds) {
        if (deed.ability == Ability::Infect && deed.result.effect == Effect::Done)
            seats.remove(*deed.pick.target);
    }
    return seats;
}

Pick PigeonStrategy::use(Ability, Situation &now) const
{
    return {now.best(healthy(now), [&now](Seat seat) { return now.belief().threat(seat); })};
}

std::optional<Seat> PigeonStrategy::ballot(Situation &now) const
{
    const bool isInDanger = now.talk.isInDanger(now.me());
    return now.best(isInDanger ? now.others() : healthy(now), [&now](Seat seat) {
        return static_cast<float>(now.talk.backers(seat).size());
    });
}

} // namespace fowl::bot

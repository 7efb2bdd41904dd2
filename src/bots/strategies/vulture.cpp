#include "bots/strategies/vulture.h"

namespace fowl::bot {

Pick VultureStrategy::use(Ability, Situation &now) const
{
    return {now.random.among(now.question().targets)};
}

std::optional<Seat> VultureStrategy::ballot(Situation &now) const
{
    // With its last meal down, all it has to do is survive this vote.
    const float wishForDucks = now.own.stillNeeded == 0 || now.margin() <= 2 ? 0 : 2;
    return now.best(now.others(), [&](Seat seat) {
        return static_cast<float>(now.talk.backers(seat).size()) -
               wishForDucks * now.belief().threat(seat);
    });
}

} // namespace fowl::bot

#include "bots/strategies/spy.h"

namespace fowl::bot {

std::optional<Seat> SpyStrategy::ballot(Situation &now) const
{
    const std::optional<Seat> flocksChoice = DuckStrategy::ballot(now);
    if (now.margin() <= 2 || now.talk.backers(flocksChoice).size() < 3 || now.isGhost())
        return flocksChoice;
    return now.best(now.others() - now.flock(), [&now](Seat seat) {
        return -now.surestGuess({seat}).second - static_cast<float>(now.talk.backers(seat).size());
    });
}

} // namespace fowl::bot

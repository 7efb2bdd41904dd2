#include "bots/strategies/falcon.h"

namespace fowl::bot {

Pick FalconStrategy::use(Ability, Situation &now) const
{
    // It needs the ducks to thin the geese out, but not to win or to kill it.
    const float fearOfDucks = now.margin() <= 4 ? 2 : 0.3F;
    return {now.best(now.question().targets, [&](Seat seat) {
        return now.belief().chance(seat, Role::Detective) +
               fearOfDucks * now.belief().chance(seat, Side::Ducks);
    })};
}

std::vector<Statement> FalconStrategy::testify(Situation &now) const
{
    if (now.talk.witnessesAgainst(now.me()).empty() && !now.talk.isInDanger(now.me()))
        return {};
    return {claim(geese.emblem)};
}

std::optional<Seat> FalconStrategy::exileWish(Situation &now) const
{
    return rally(now, now.commonBelief(), now.others(), supportInTalk);
}

} // namespace fowl::bot

#include "bots/strategies/loner.h"

namespace fowl::bot {

std::vector<Statement> LonerStrategy::testify(Situation &now) const
{
    if (!now.isCornered())
        return {};
    return {claim(geese.emblem)};
}

std::optional<Seat> LonerStrategy::exileWish(Situation &now) const
{
    return rally(now, now.commonBelief(), now.others(), supportInTalk);
}

} // namespace fowl::bot

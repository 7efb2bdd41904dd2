#include "bots/strategies/dodo.h"

#include "bots/lies.h"

namespace fowl::bot {

std::vector<Statement> DodoStrategy::testify(Situation &now) const
{
    if (now.isGhost() || now.others().empty())
        return {};
    // Once the table turns on it, anything more could only put them off.
    if (!now.talk.backers(now.me()).empty())
        return now.isCornered() && !now.talk.claimOf(now.me()) ? std::vector{claim(geese.emblem)}
                                                               : std::vector<Statement>();
    if (!now.talk.claimOf(now.me()) && now.dice(Whim::Lie).chance(0.03))
        return frame(now, now.dice(Whim::Hunch).among(now.others()));
    // A table would rather risk a plain goose than a bird that may have an ability.
    if (!now.talk.claimOf(now.me()) && now.dice(Whim::Hunch).chance(0.5))
        return {claim(geese.emblem)};
    return keepUpPose(now, now.others());
}

std::optional<Seat> DodoStrategy::ballot(Situation &now) const
{
    // A finger that points at its owner would tell the table everything.
    const bool canTip = !now.isVoteOpen() || now.talk.isInDanger(now.me());
    return canTip && !now.isGhost() ? now.me() : exileWish(now);
}

} // namespace fowl::bot

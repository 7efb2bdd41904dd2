#include "bots/strategies/loner.h"

#include "bots/lies.h"
#include "bots/rally.h"

namespace fowl::bot {

std::vector<Statement> LonerStrategy::testify(Situation &now) const
{
    if (now.isGhost())
        return {};
    const SeatSet accusers = now.talk.backers(now.me()) & now.others();
    const SeatSet witnesses = now.talk.witnessesAgainst(now.me()) & accusers;
    if (now.isCornered() && !accusers.empty() &&
        now.dice(Whim::Lie).chance(witnesses.empty() ? 0.5 : 0.85)) {
        const Seat victim = now.random.among(witnesses.empty() ? accusers : witnesses);
        if (std::vector<Statement> lies = frame(now, victim); !lies.empty())
            return lies;
    }
    if (now.talk.claimOf(now.me()))
        return keepUpPose(now, now.others());
    return now.isCornered() ? std::vector{claim(geese.emblem)} : std::vector<Statement>();
}

std::optional<Seat> LonerStrategy::exileWish(Situation &now) const
{
    const std::optional<Seat> victim = framedByMe(now);
    return victim ? victim : rallyInTalk(now, now.commonBelief(), now.others());
}

} // namespace fowl::bot

#include "bots/strategies/dodo.h"

namespace fowl::bot {

std::vector<Statement> DodoStrategy::testify(Situation &now) const
{
    const bool canPose = now.table.deck.count(Role::Detective) > 0 && !now.talk.claimOf(now.me());
    // Once the table turns on it, anything more could only put them off.
    if (!canPose || now.others().empty() || now.talk.backers(now.me()) > 0 ||
        !now.random.chance(0.05))
        return {};
    return {claim(Role::Detective), {Remark::FoundKiller, {now.random.among(now.others())}}};
}

std::optional<Seat> DodoStrategy::exileWish(Situation &now) const
{
    // It stands against the table, as a duck would that shields another.
    const Belief &common = now.commonBelief();
    for (const Seat seat : now.others()) {
        if (now.talk.hasSaid(now.me(), {Remark::FoundKiller, {seat}}))
            return seat;
    }
    return now.best(now.others(), [&](Seat seat) {
        return -common.threat(seat) - static_cast<float>(now.talk.backers(seat));
    });
}

} // namespace fowl::bot

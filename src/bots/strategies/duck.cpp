#include "bots/strategies/duck.h"

#include <algorithm>

namespace fowl::bot {

Pick DuckStrategy::use(Ability, Situation &now) const
{
    const auto isBetterSuited = [&now](const Flockmate &mate) {
        return now.table.living.contains(mate.seat) && hasTrait(mate.role, Status::LooksHarmless);
    };
    if (!hasTrait(now.own.role, Status::LooksHarmless) &&
        std::ranges::count_if(now.own.flock, isBetterSuited) >= now.table.rules.killLimit)
        return {};

    SeatSet ordered;
    for (const Deed &order : now.own.flockOrders) {
        if (order.round == now.table.round && order.ability == Ability::Kill && order.pick.target)
            ordered.insert(*order.pick.target);
    }
    // With the limit spoken for, it repeats an order, which stands in if that duck dies first.
    const SeatSet open = now.question().targets - now.flock();
    const bool isBackup = ordered.size() >= now.table.rules.killLimit;
    return {now.best(isBackup ? open & ordered : open - ordered, [&now](Seat seat) {
        const Belief &belief = now.belief();
        return belief.chance(seat, Role::Detective) + 2 * belief.threat(seat) -
               3 * belief.chance(seat, Role::Canadian) - now.commonBelief().menace(seat);
    })};
}

std::vector<Statement> DuckStrategy::testify(Situation &now) const
{
    if (now.talk.claimOf(now.me()) || prey(now).empty())
        return {};
    const SeatSet witnesses = now.talk.witnessesAgainst(now.me()) & prey(now);
    const bool isCornered = now.isCornered();
    const bool canPose = now.table.deck.count(Role::Detective) > 0 &&
                         (now.talk.claimants(Role::Detective) & now.flock()).empty();
    // An unchallenged detective would clear the geese one by one.
    const SeatSet detectives = now.talk.claimants(Role::Detective) & prey(now);
    const bool isLastRound = now.margin() <= 2;
    const bool poses =
        !witnesses.empty() || (isLastRound && !detectives.empty() && now.random.chance(0.5)) ||
        (isLastRound && now.random.chance(0.05)) || (isCornered && now.random.chance(0.2));
    if (canPose && poses) {
        const SeatSet marks = detectives.empty() ? prey(now) : detectives;
        const auto framed =
            now.best(marks, [&now](Seat seat) { return now.commonBelief().menace(seat); });
        return {claim(Role::Detective), {Remark::FoundKiller, {framed}}};
    }
    return isCornered ? std::vector{claim(geese.emblem)} : std::vector<Statement>();
}

std::optional<Seat> DuckStrategy::exileWish(Situation &now) const
{
    // It gives up a duck that is past saving, unless one more exile would win.
    const Belief &common = now.commonBelief();
    for (const Seat mate : now.flock() & now.table.living) {
        if (common.threat(mate) > 0.65F && now.margin() > 2)
            return mate;
    }
    // Mostly it talks as a goose would, even against its flock. Its ballot is another matter.
    const bool distances = now.random.chance(0.7);
    return rally(now, common, distances ? now.others() : prey(now), supportInTalk);
}

std::optional<Seat> DuckStrategy::ballot(Situation &now) const
{
    // Every duck works this out alike, so the flock votes as one, and never to make the dodo win.
    return now.best(prey(now), [&now](Seat seat) {
        const auto backers = static_cast<float>(now.talk.backers(seat));
        return backers + now.commonBelief().menace(seat) +
               3 * std::min(0.0F, now.belief().menace(seat) + 0.3F);
    });
}

} // namespace fowl::bot

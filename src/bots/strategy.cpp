#include "bots/strategy.h"

namespace fowl::bot {

Pick Strategy::use(Ability, Situation &) const
{
    return {};
}

std::vector<Statement> Strategy::testify(Situation &now) const
{
    // A claim clears a goose with an ability, and hands it to an assassin or to the next kill.
    const bool isImpersonated = now.talk.claimants(now.own.role).without(now.me()).size() >=
                                now.table.deck.count(now.own.role);
    const bool isLastChance = now.margin() <= 2 && now.own.role != geese.emblem;
    if (now.isCornered() || isImpersonated || isLastChance)
        return {claim(now.own.role)};
    return {};
}

std::optional<Seat> Strategy::exileWish(Situation &now) const
{
    return rally(now, now.belief(), now.others(), supportInTalk);
}

std::optional<Seat> Strategy::ballot(Situation &now) const
{
    return rally(now, now.belief(), now.others(), supportInVote);
}

std::optional<Seat> Strategy::rally(Situation &now, const Belief &belief, SeatSet candidates,
                                    float weightOfSupport)
{
    const auto support = [&](std::optional<Seat> candidate) {
        return weightOfSupport * static_cast<float>(std::min(3, now.talk.backers(candidate)));
    };
    const auto score = [&](Seat seat) { return belief.menace(seat) + support(seat); };
    const std::optional<Seat> favourite = now.best(candidates, score);
    if (!favourite)
        return std::nullopt;

    // Where a wrong exile loses and a skip does not, the night narrows the field for free.
    const bool skipIsFree = now.margin() == 2 && now.table.living.size() > 2;
    const float worthOfSkip = (skipIsFree ? 0.45F : 0.0F) + support(std::nullopt);
    return score(*favourite) > worthOfSkip ? favourite : std::nullopt;
}

} // namespace fowl::bot

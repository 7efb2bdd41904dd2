#include "bots/rally.h"

#include <algorithm>

namespace fowl::bot {

namespace {

/// Two birds may well be two ducks, so backing only begins to tell with the third.
float worthOfBacking(Situation &now, SeatSet backers)
{
    constexpr std::array worth{0.0F, 0.05F, 0.065F, 0.17F, 0.22F};
    std::size_t credible = 0;
    for (const Seat backer : backers)
        credible += now.commonBelief().threat(backer) < 0.6F ? 1 : 0;
    return worth[std::min(credible, worth.size() - 1)];
}

float worthOfSkip(Situation &now)
{
    // Waiting brings nothing once the nights have stopped bringing deaths.
    if (now.chronicle.idleRounds() >= 2)
        return -2;
    const int margin = now.margin();
    // At 2 a wrong exile loses and a skip does not, so the night narrows the field for free.
    if (margin == 2 && now.table.living.size() > 2)
        return 0.5F;
    if (margin < 2)
        return -0.5F;
    // Where a wrong exile can lose at once, a shot in the dark is seldom worth it.
    const bool isRisky = now.table.deck.count(Status::WinsByExile) > 0;
    return isRisky && margin % 2 == 0 ? 0.35F : 0.02F;
}

std::optional<Seat> favourite(Situation &now, const Belief &belief, SeatSet candidates,
                              float weightOfBacking, float loyalty)
{
    const auto pull = [&](std::optional<Seat> candidate) {
        const SeatSet backers = now.talk.backers(candidate);
        return weightOfBacking * worthOfBacking(now, backers) +
               (backers.contains(now.me()) ? loyalty : 0);
    };
    const auto score = [&](Seat seat) {
        return belief.menace(seat) + pull(seat) + 0.04F * now.lot(seat) -
               0.5F * worthOfBacking(now, now.talk.vouchers(seat));
    };
    const std::optional<Seat> suspect = now.best(candidates, score, 0);
    return suspect && score(*suspect) > worthOfSkip(now) + pull(std::nullopt) ? suspect
                                                                              : std::nullopt;
}

} // namespace

std::optional<Seat> rallyInTalk(Situation &now, const Belief &belief, SeatSet candidates)
{
    // It sticks to its word for a few lines, and then says how it will really vote.
    if (now.talk.hasStance(now.me())) {
        const bool isFresh = now.talk.linesSinceStance(now.me()) < now.temper.stubbornness;
        return isFresh ? favourite(now, belief, candidates, 1, 0.07F)
                       : rallyInVote(now, belief, candidates);
    }
    const std::optional<Seat> choice = favourite(now, belief, candidates, 1, 0);
    if (!choice || now.talk.backers(choice).size() >= 3)
        return choice;

    int named = 0;
    SeatSet unnamed;
    for (const Seat seat : candidates | SeatSet{now.me()}) {
        const bool isAsLikely = belief.menace(seat) > belief.menace(*choice) - 0.06F;
        if (!now.talk.backers(seat).empty())
            named += isAsLikely || seat == now.me() ? 1 : 0;
        else if (isAsLikely && seat != now.me())
            unnamed.insert(seat);
    }
    const int hunchesWanted = now.table.living.size() > 5 ? 3 : 2;
    if (named >= hunchesWanted || unnamed.empty())
        return choice;
    return now.dice(Whim::Hunch).among(unnamed);
}

std::optional<Seat> rallyInVote(Situation &now, const Belief &belief, SeatSet candidates)
{
    return favourite(now, belief, candidates, 2.5F, 0);
}

std::optional<Seat> wayOutOfStalemate(Situation &now)
{
    const SeatSet targets = now.question().targets;
    if (now.chronicle.idleRounds() < 4)
        return std::nullopt;
    const std::optional<Seat> drawn =
        now.best(targets, [&](Seat seat) { return now.lot(seat); }, 0);
    // A bird gives in only where the others cannot outvote it.
    const bool isOwn = drawn == now.me() || now.flock().contains(drawn.value_or(-1));
    return !isOwn || now.table.living.size() <= 2 ? drawn : std::nullopt;
}

} // namespace fowl::bot

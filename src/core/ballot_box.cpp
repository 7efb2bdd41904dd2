#include "core/ballot_box.h"

#include <algorithm>

namespace fowl {

bool countsAsSkip(Seat voter, const BirdList &birds, const HouseRules &rules)
{
    return !rules.hasPublicBallots() && birds.isAlive(voter) && birds.has(voter, Status::SkipsVote);
}

Count countBallots(std::span<Deed> ballots, const BirdList &birds, const HouseRules &rules,
                   VoteDisplay display)
{
    VoteHeld vote;
    std::vector<VoteCount> counts;
    for (Deed &ballot : ballots) {
        std::optional<Seat> candidate = ballot.pick.target;
        const bool dropped = birds.has(ballot.actor, Status::HasLeft);
        if (candidate) {
            const bool isSkip = countsAsSkip(ballot.actor, birds, rules);
            const bool stands = !dropped && birds.isAlive(*candidate) && !isSkip;
            ballot.result.effect = stands ? Effect::Done : Effect::Void;
            if (!stands)
                candidate.reset();
        }
        if (dropped)
            continue;

        auto count = std::ranges::find(counts, candidate, &VoteCount::candidate);
        if (count == counts.end())
            count = counts.insert(count, {.candidate = candidate});
        ++count->votes;
        if (display == VoteDisplay::Named)
            count->voters.insert(ballot.actor);
        if (display == VoteDisplay::Named && rules.pointing)
            vote.ballots.push_back({ballot.actor, ballot.pick.target});
    }
    for (Deed &ballot : ballots) {
        if (ballot.result.effect == Effect::Done && birds.isAlive(ballot.actor)) {
            const auto count = std::ranges::find(counts, ballot.pick.target, &VoteCount::candidate);
            birds[ballot.actor].meetCount(ballot, count->votes, birds);
        }
    }
    // Ties go by seat, with the skips last. The order of arrival would tell who voted for whom.
    std::ranges::sort(counts, {}, [](const VoteCount &count) {
        return std::pair(-count.votes, count.candidate.value_or(maxSeats));
    });

    SeatSet leaders;
    for (const VoteCount &count : counts) {
        if (count.votes == counts.front().votes)
            leaders = count.candidate ? leaders | SeatSet{*count.candidate} : SeatSet{};
    }
    if (leaders.size() == 1)
        vote.exiled = leaders.first();
    vote.wasDuck = vote.exiled && birds.on(Side::Ducks).contains(*vote.exiled);
    if (display != VoteDisplay::OutcomeOnly)
        vote.counts = std::move(counts);
    return {std::move(vote), leaders};
}

} // namespace fowl

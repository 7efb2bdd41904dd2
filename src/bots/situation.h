#pragma once

#include "bots/belief.h"
#include "bots/talk.h"
#include "model/random.h"

namespace fowl::bot {

/// What a bot has to go on for one decision. The beliefs are worked out when first asked for.
class Situation
{
public:
    Situation(const PublicView &publicView, const SeatView &seatView, Random &dice)
        : table(publicView), own(seatView), talk(publicView), random(dice)
    {
    }

    Seat me() const { return own.seat; }
    const Question &question() const { return *own.question; }
    SeatSet others() const { return table.living.without(me()); }
    /// The other ducks, dead or alive, if it is one.
    SeatSet flock() const;

    /// Whether it is said to have been caught, or the vote is gathering against it.
    bool isCornered() const
    {
        return !talk.witnessesAgainst(me()).empty() || talk.isInDanger(me());
    }

    const Belief &belief();
    /// What the table believes, which is what a liar has to fit in with.
    const Belief &commonBelief();

    /// By how many birds the rest outnumber the ducks that are not known to be dead, as far as it
    /// knows. At 2 or less, one wrong exile and the next night lose the game for the geese.
    int margin() const;

    /// The seat with the highest score. Chance decides between near equals.
    template <class Score>
    std::optional<Seat> best(SeatSet seats, Score score)
    {
        std::optional<Seat> winner;
        double highest = 0;
        for (const Seat seat : seats) {
            const double value = score(seat) + 0.02 * random.fraction();
            if (!winner || value > highest) {
                winner = seat;
                highest = value;
            }
        }
        return winner;
    }
    /// The bird and role that it is surest of, and how sure it is.
    std::pair<Pick, float> surestGuess(SeatSet seats);

    const PublicView &table;
    const SeatView &own;
    const Talk talk;
    Random &random;

private:
    std::optional<Belief> m_belief;
    std::optional<Belief> m_commonBelief;
};

} // namespace fowl::bot

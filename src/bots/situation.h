#pragma once

#include "bots/mind.h"
#include "bots/temper.h"

namespace fowl::bot {

/// The things that a bot makes up its mind about once a day.
enum class Whim : std::uint8_t { Hunch, Pose, Clue, Look, Frame, Shield, Candour };

/// What a bot has to go on for one decision. The beliefs are worked out when first asked for.
class Situation
{
public:
    Situation(const PublicView &publicView, const SeatView &seatView, TableMind &tableMind,
              SeatMind &seatMind, Temper botsTemper, const Rates &botsRates, Random &dice);

    /// The same moment, as a liar would have it be.
    Situation(const Situation &truth, const SeatView &story, SeatMind &storysMind);

    Seat me() const { return own.seat; }
    const Question &question() const { return *own.question; }
    bool isGhost() const { return !table.living.contains(me()); }
    SeatSet others() const { return table.living.without(me()); }
    bool isRunoff() const { return !table.candidates.empty(); }
    /// The others who can be exiled now.
    SeatSet nominees() const { return isRunoff() ? table.candidates & others() : others(); }
    /// How many others are at its place tonight, if it has been told.
    int company() const { return own.nights.empty() ? 0 : own.nights.back().company.value_or(0); }
    /// Those whom its card names as its own, dead or alive: the other ducks, or its partner.
    SeatSet flock() const;

    bool isCornered() const { return talk.isCornered(me()); }
    /// Whether so many others claim its role that there is no card left for it.
    bool isImpersonated() const;
    /// Whether the table will see how it votes.
    bool isVoteOpen() const;

    const Belief &belief();
    /// What the table believes, which is what a liar has to fit in with.
    const Belief &commonBelief() { return m_tableMind.belief(); }
    const Belief &beliefAtDusk() { return m_tableMind.beliefAtDusk(); }

    /// By how many birds the rest outnumber the ducks, as the table reckons it. At 2 or less, one
    /// wrong exile and the next night lose the game for the geese.
    int margin();
    /// Whether the coming vote may well decide the game.
    bool isLastChance() { return table.maySkip ? margin() <= 2 : table.isVoteAhead; }
    Record record() const { return m_tableMind.record(); }

    /// Its own dice for a whim. They roll the same all day, so it does not waver.
    Random dice(Whim whim) const { return dice(whim, table.round); }
    Random dice(Whim whim, int round) const;
    /// From 0 to 1, and the same for every bot all day. It lets them agree on one of equals.
    float lot(Seat seat) const
    {
        return static_cast<float>(m_tableMind.dice(table.round, seat).fraction());
    }

    /// The seat with the highest score. Chance decides between those within `leeway` of it.
    template <class Score>
    std::optional<Seat> best(SeatSet seats, Score score, double leeway = 0.02)
    {
        std::optional<Seat> winner;
        double highest = 0;
        for (const Seat seat : seats) {
            const double value = score(seat) + (leeway > 0 ? leeway * random.fraction() : 0);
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
    const Chronicle &chronicle;
    const Talk &talk;
    const Temper temper;
    const Rates &rates;
    Random &random;
    SeatSet spared;  ///< Those whom a liar goes easy on.
    SeatSet hounded; ///< And hard on.

private:
    TableMind &m_tableMind;
    SeatMind &m_seatMind;
    const Belief *m_belief = nullptr;
};

} // namespace fowl::bot

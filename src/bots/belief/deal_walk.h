#pragma once

#include "bots/belief/evidence.h"
#include "model/random.h"

namespace fowl::bot {

/// A random walk among deals that swaps two cards at a time (the Metropolis algorithm). It visits
/// each deal as often as the evidence makes it likely, and never steps onto an impossible one.
class DealWalk
{
public:
    /// The cards and the evidence must outlive it.
    DealWalk(const Cards &cards, std::span<const Exhibit> common, std::span<const Exhibit> secret);

    /// From a deal that may be impossible, it first makes its way to one that is not.
    void startAt(Deal deal, bool mayBeImpossible, Random &random);
    /// Walks on until most seats have been offered another card.
    Deal advance(Random &random);

private:
    /// A product of likelihoods that keeps its zeros apart, so that fewer of them is progress.
    struct Product {
        double value = 1;
        int zeros = 0;

        void operator*=(double factor)
        {
            if (factor > 0)
                value *= factor;
            else
                ++zeros;
        }
    };

    void take(const Exhibit &exhibit);
    /// Of the evidence that a swap between two seats can bear on.
    Product likelihoodAround(Seat one, Seat other) const;
    bool isPossible() const;
    void swapCards(Seat one, Seat other);
    /// The second hurdle for a swap that has been made, which is the dearer one to work out.
    bool scenesAllow(Seat one, Seat other, bool isForced, Random &random);
    void step(Random &random);

    const Cards &m_cards;
    int m_seats;
    std::vector<std::array<double, PerCard().size()>> m_traces; ///< By seat, multiplied out.
    std::vector<std::vector<const Testimony *>> m_testimonies;  ///< By either of their seats.
    std::vector<double> m_bonds; ///< For each two seats, the factor if both are ducks.
    std::vector<const Headcount *> m_headcounts;
    const Scenes *m_scenes = nullptr;

    std::vector<Card> m_deal;
    SeatSet m_flock;
    double m_ofScenes = 1; ///< Their likelihood, for this deal.
};

} // namespace fowl::bot

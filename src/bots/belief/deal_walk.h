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
    /// Whether two cards are of one side, and all the same to the nights with tracks.
    bool areAlike(Card one, Card other) const;
    /// How many times likelier a deal would be if two seats, whose cards are alike, swapped them.
    double gainOfSwap(Deal deal, Seat one, Seat other);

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

    /// A headcount, with the number that it comes to in this deal.
    struct Count {
        const Headcount *headcount;
        int held = 0;

        int gainOfSwap(Deal deal, Seat one, Seat other) const;
    };

    void take(const Exhibit &exhibit);
    void place(Deal deal);
    /// Of the evidence that a swap between two seats bears on, before it and after.
    std::pair<Product, Product> weighSwap(Seat one, Seat other);
    void weighAround(Seat one, Seat other, Product &product) const;
    bool isPossible() const;
    /// The second hurdle for a swap, which is the dearer one to work out.
    bool scenesAllow(Seat one, Seat other, bool isForced, Random &random);
    void step(Random &random);

    const Cards &m_cards;
    int m_seats;
    std::vector<std::array<double, PerCard().size()>> m_traces; ///< By seat, multiplied out.
    std::vector<std::vector<const Testimony *>> m_testimonies;  ///< By either of their seats.
    std::vector<double> m_bonds; ///< For each two seats, the factor if both are ducks.
    std::vector<Count> m_counts;
    const Scenes *m_scenes = nullptr;

    std::vector<Card> m_deal;
    SeatSet m_flock;
    double m_ofScenes = 1; ///< Their likelihood, for this deal.
};

} // namespace fowl::bot

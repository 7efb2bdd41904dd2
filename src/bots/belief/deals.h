#pragma once

#include "bots/belief/evidence.h"
#include "model/random.h"

namespace fowl::bot {

class DealWalk;

/// Whole deals, each with a weight: every deal that is still possible, or a sample of them.
class Deals
{
public:
    /// Every deal if there are no more than `mostListed`, and otherwise a sample of that size.
    Deals(const Cards &cards, int mostListed, int sampleSize, Random &random);

    bool isExact() const { return m_isExact; }
    /// How many equally weighted deals would tell as much.
    double worth() const;

    /// Weighs each deal by new evidence, and drops those that it rules out. Should it rule out
    /// all, they are kept as they were, and are worth nothing until they are drawn again.
    void weigh(std::span<const Exhibit> evidence);
    /// Few deals of a sample give a seat a rare card. This trades it in from whoever has it, in
    /// every deal that gives the seat one that is alike.
    void tradeIn(Seat seat, Card card, DealWalk &walk);
    /// Replaces them by a fresh sample, for which the walk sets out from each by its weight.
    void drawAgain(DealWalk &walk, int sampleSize, Random &random);

    /// For each seat, the chance of each card.
    std::vector<PerCard> chances() const;

private:
    Deal deal(std::size_t index) const { return {m_cards.data() + index * m_seats, m_seats}; }
    void dropImpossible();

    const Cards *m_deck;
    std::size_t m_seats;
    std::vector<Card> m_cards; ///< One deal after another.
    std::vector<double> m_weights;
    bool m_isExact;
    bool m_isRefuted = false;
};

} // namespace fowl::bot

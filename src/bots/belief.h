#pragma once

#include "bots/evidence.h"

namespace fowl::bot {

/// The chance that each seat holds each role. Each seat's chances add up to 1, and each role's come
/// close to its count in the deck.
///
/// There are far too many deals to go through, so it approximates: testimony is passed between its
/// two seats as in belief propagation, and iterative scaling fits the result to the deck.
class Belief
{
public:
    Belief(const Deck &deck, Evidence evidence);

    float chance(Seat seat, Role role) const { return m_chances[seat][codeOf(role)]; }
    float chance(Seat seat, Side side) const;
    /// The chance that the seat is a predator.
    float threat(Seat seat) const;
    /// What the geese can expect to gain by its exile.
    float menace(Seat seat) const;

private:
    void ruleOutTakenCards(std::vector<PerRole> &weights) const;
    void fitToDeck(const std::vector<PerRole> &weights);

    Deck m_deck;
    PerRole m_roleScale{}; ///< Kept between fits, each of which starts where the last one ended.
    std::vector<PerRole> m_chances;
};

} // namespace fowl::bot

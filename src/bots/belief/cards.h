#pragma once

#include "model/deck.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace fowl::bot {

/// A kind of card in one game's deck, numbered from 0.
using Card = std::uint8_t;
/// The card of each seat.
using Deal = std::span<const Card>;
/// One number for each kind of card. The goose that a recruiter is after is a kind of its own.
using PerCard = std::array<float, roleCount + 1>;

/// The deck as a bot reasons about it. A deal says which card each seat was dealt. Since roles can
/// change, a card stands for the role on it and, by some chance, for those that it may have become.
class Cards
{
public:
    explicit Cards(const Deck &deck);

    int kinds() const { return static_cast<int>(m_dealt.size()); }
    /// One for each seat, in ascending order.
    const std::vector<Card> &all() const { return m_all; }
    Role dealtAs(Card card) const { return m_dealt[card]; }
    /// The only card of a role. Nothing if there are more.
    std::optional<Card> soleCardOf(Role role) const;
    bool isDuck(Card card) const { return sideOf(m_dealt[card]) == Side::Ducks; }
    bool canChange() const { return m_guises.size() > m_dealt.size(); }

    /// Visits each card with every role that its holder may have in that round, and the chance.
    template <class Visit>
    void forEachGuise(int round, Visit visit) const
    {
        const float changed = chanceOfChange(round);
        for (const Guise &guise : m_guises)
            visit(guise.card, guise.role, guise.atDeal + changed * (guise.inTime - guise.atDeal));
    }

    /// For each card, the mean value of the role that its holder has in that round.
    template <class Value>
    PerCard expect(int round, Value valueOf) const
    {
        PerCard values{};
        forEachGuise(round, [&](Card card, Role role, float chance) {
            values[card] += chance * static_cast<float>(valueOf(role));
        });
        return values;
    }

private:
    /// A role that a card's holder may have, with its chance at the deal and once it has changed.
    struct Guise {
        Card card;
        Role role;
        float atDeal;
        float inTime;
    };

    static float chanceOfChange(int round);
    void add(Role role, int count, const Deck &becomes);

    std::vector<Role> m_dealt;
    std::vector<Card> m_all;
    std::vector<Guise> m_guises;
};

} // namespace fowl::bot

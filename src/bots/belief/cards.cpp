#include "bots/belief/cards.h"

#include "bots/strategy.h"

#include <algorithm>

namespace fowl::bot {

Cards::Cards(const Deck &deck)
{
    int recruiters = 0;
    for (const Role role : deck.kinds())
        recruiters += hasAbility(role, Ability::Recruit) ? deck.count(role) : 0;
    const int recruits = std::min(recruiters, deck.count(geese.emblem));

    for (const Role role : deck.kinds()) {
        const int count = deck.count(role) - (role == geese.emblem ? recruits : 0);
        Deck becomes = strategyFor(role).mayBecome(deck);
        // Whoever turns into a plain goose can then be recruited.
        if (recruiters > 0 && becomes.count(geese.emblem) > 0)
            becomes.setCount(ducks.emblem, becomes.count(ducks.emblem) + 1);
        add(role, count, becomes);
    }
    add(geese.emblem, recruits, {{ducks.emblem, 1}});
}

std::optional<Card> Cards::soleCardOf(Role role) const
{
    const auto isOfRole = [&](Card card) { return dealtAs(card) == role; };
    if (std::ranges::count_if(m_all, isOfRole) != 1)
        return std::nullopt;
    return *std::ranges::find_if(m_all, isOfRole);
}

/// Never 0 or 1, so that neither a change nor the lack of one is ever ruled out.
float Cards::chanceOfChange(int round)
{
    return std::clamp(0.3F * static_cast<float>(round - 1), 0.02F, 0.7F);
}

void Cards::add(Role role, int count, const Deck &becomes)
{
    if (count == 0)
        return;
    const auto card = static_cast<Card>(m_dealt.size());
    m_dealt.push_back(role);
    m_all.insert(m_all.end(), count, card);
    const auto ways = static_cast<float>(becomes.size());
    m_guises.push_back({card, role, 1, ways > 0 ? 0.0F : 1.0F});
    for (const Role later : becomes.kinds())
        m_guises.push_back({card, later, 0, static_cast<float>(becomes.count(later)) / ways});
}

} // namespace fowl::bot

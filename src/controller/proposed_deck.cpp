#include "controller/proposed_deck.h"

#include "model/party.h"

#include <algorithm>

namespace fowl {

Deck proposedDeck(int players)
{
    // The counts of the classic roles, by code.
    static constexpr int smallestSearched = minPartySize + 1;
    static constexpr int counts[maxPartySize - smallestSearched + 1][classicRoles.size()]{
#include "proposed_decks.inc"
    };

    if (players < smallestSearched) {
        // No deck is fair for three.
        const int duckCount = players > 1 ? 1 : 0;
        return {{Role::Duck, duckCount}, {Role::Goose, players - duckCount}};
    }
    Deck deck;
    int code = 0;
    for (const int count : counts[std::min(players, maxPartySize) - smallestSearched])
        deck.setCount(allRoles[code++], count);
    return deck;
}

} // namespace fowl

#include "controller/proposed_deck.h"

#include <algorithm>

namespace fowl {

Deck proposedDeck(int players)
{
    // Each card joins the deck from this number of players on. Geese fill the other seats.
    static constexpr std::array<std::pair<int, Role>, 11> additions{{
        {2, Role::Duck},
        {4, Role::Detective},
        {6, Role::Mortician},
        {7, Role::Dodo},
        {8, Role::Assassin},
        {10, Role::Detective},
        {12, Role::Falcon},
        {14, Role::Duck},
        {15, Role::Mortician},
        {17, Role::Detective},
        {19, Role::Duck},
    }};
    Deck deck;
    for (const auto &[fromPlayers, role] : additions) {
        if (players >= fromPlayers)
            deck.setCount(role, deck.count(role) + 1);
    }
    deck.setCount(Role::Goose, std::max(0, players - deck.size()));
    return deck;
}

} // namespace fowl

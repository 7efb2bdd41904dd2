#pragma once

#include "model/proposed_deck.h"

#include <vector>

namespace fowl::decks {

/// A deck that may be proposed, if it turns out to be fair.
struct Draft {
    Deck deck;
    std::optional<Weather> weather;
    /// What speaks against it apart from its odds. 0.1 is as bad as a gap of ten points.
    double blemish = 0;
};

/// The kinds of deck, and then the themes.
inline constexpr int recipeCount = static_cast<int>(allDeckKinds.size() + allThemes.size());

struct Order {
    Style style;
    int recipe;
    int players;
    /// For a night with tracks. With none, the drafts try their own.
    std::optional<Weather> weather;
    std::vector<Deck> taken; ///< Those that it has already been filled with.

    /// A theme keeps its roles, even if they make it a full game.
    bool isShort() const;
};

/// A few hundred different decks that can begin, and in which every role has something to do.
std::vector<Draft> draftsFor(const Order &order);

} // namespace fowl::decks

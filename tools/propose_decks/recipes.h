#pragma once

#include "model/proposed_deck.h"

#include <optional>
#include <vector>

namespace fowl::decks {

/// A family of decks with two knobs: how many ducks, and how much help the geese get.
struct Recipe {
    std::vector<Role> base;    ///< In every deck. Its ducks count toward the flock.
    std::vector<Role> flock;   ///< What the other ducks are, before plain ones.
    std::vector<Role> helpers; ///< Take the places of plain geese, in this order.

    /// Nothing if the cards do not fit the table.
    std::optional<Deck> deck(int players, int flockSize, int help) const;
};

inline constexpr int recipeCount = static_cast<int>(allDeckKinds.size() + allThemes.size());

/// For a kind of deck or, counting on from those, a theme. The most colourful comes first, and the
/// others are for a table at which it cannot be made fair.
std::vector<Recipe> recipesFor(int number, int players);

} // namespace fowl::decks

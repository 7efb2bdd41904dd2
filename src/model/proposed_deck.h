#pragma once

#include "model/deck.h"
#include "model/random.h"
#include "model/style.h"

namespace fowl {

enum class DeckKind : std::uint8_t {
    First, ///< No lone role, no assassin, and at most four kinds.
    Mixed, ///< From the seven classic roles.
    Wild,  ///< From all roles.
};

inline constexpr std::array allDeckKinds{DeckKind::First, DeckKind::Mixed, DeckKind::Wild};

/// A few roles that play well together, and grow into a deck for any table.
enum class Theme : std::uint8_t { Whodunit, Hospital, Romance, Parliament, Western, Masquerade };

inline constexpr std::array allThemes{Theme::Whodunit,   Theme::Hospital, Theme::Romance,
                                      Theme::Parliament, Theme::Western,  Theme::Masquerade};

/// The roles that a theme is about. Every deck of it has them, and the first is its picture.
std::vector<Role> signatureOf(Theme theme);
/// A theme has no deck for a smaller table.
inline constexpr int smallestThemedTable = 6;

// These are the results of scripts/propose-decks.

/// Several for DeckKind::Wild, and otherwise one.
std::vector<Deck> proposedDecks(int players, Style style, DeckKind kind);
/// The first of those.
Deck proposedDeck(int players, Style style, DeckKind kind);
/// For fewer than smallestThemedTable, the wild deck.
Deck themedDeck(Theme theme, int players, Style style);
/// For a night with tracks, with any deck.
Weather proposedWeather(int players);
/// One of the decks that were found fair for this table.
Deck surpriseDeck(int players, Style style, Random &random);

} // namespace fowl

#pragma once

#include "model/deck.h"

namespace fowl {

/// The deck that the setup offers for this many players.
Deck proposedDeck(int players);

} // namespace fowl

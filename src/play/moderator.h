#pragma once

#include "model/moderator_view.h"

// A moderator leads a night in role order. The calls follow from the starting deck, so a night
// sounds the same whoever is alive; the game's turns are fitted into them as they come. The place
// in the night is one of the keeper's bookmarks.
namespace fowl {

class GameKeeper;

/// From dusk until the moderator wakes the table.
bool isNightModerated(const GameKeeper &keeper);
/// The public view. In a moderator's night it names no holder, and no death that is yet to be told.
PublicView tableAsTold(const GameKeeper &keeper);

/// The night must be moderated.
Call dueCall(const GameKeeper &keeper);
/// The pick counts if the call woke a bird and asked it for one. False if the call cannot end so.
bool endCall(GameKeeper &keeper, const Pick &pick);

} // namespace fowl

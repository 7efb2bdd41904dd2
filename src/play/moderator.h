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

// For the rest, the night must be moderated.

Call dueCall(const GameKeeper &keeper);
ModeratorView viewOfModerator(const GameKeeper &keeper);

/// Plays the pending step if it needs no call: it is idle, or the flock has settled it.
bool passUncalledStep(GameKeeper &keeper);
/// The pick counts if the call asks for one, and the striker if it is the flock's. False if the
/// call cannot end so.
bool endCall(GameKeeper &keeper, const Pick &pick, std::optional<Seat> striker = std::nullopt);
/// Rewinds the game to the call before. False if something has been shown or told since.
bool takeCallBack(GameKeeper &keeper);

} // namespace fowl

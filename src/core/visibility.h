#pragma once

#include "core/game.h"
#include "model/moderator_view.h"

namespace fowl {

// The only ways in which a game's state reaches a screen or a computer player.

PublicView publicView(const Game &game);
SeatView seatView(const Game &game, Seat seat);
/// Without the call, which is no part of the rules.
ModeratorView moderatorView(const Game &game);
/// Nothing until the game is over.
std::optional<Revelation> revelation(const Game &game);

} // namespace fowl

#pragma once

#include "core/game.h"
#include "model/views.h"

namespace fowl {

// The only ways in which a game's state reaches a screen or a computer player.

PublicView publicView(const Game &game);
SeatView seatView(const Game &game, Seat seat);
/// Nothing until the game is over.
std::optional<Revelation> revelation(const Game &game);

} // namespace fowl

#pragma once

#include "model/views.h"

#include <span>

// What can be told of a game once it is over.
namespace fowl {

std::span<const Deed> deedsOf(const Revelation &game, int round);
/// With that round's changes made.
Role roleOf(const Revelation &game, Seat seat, int round);
/// Those who were out of the game when that round's vote came. Any of them who acts is a ghost.
SeatSet deadByDay(const Revelation &game, int round);
/// The bird must have died other than by exile.
const Death &deathOf(const Revelation &game, Seat victim);

} // namespace fowl

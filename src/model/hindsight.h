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
/// At night the table is not told the cause.
bool diedOfGrief(const Revelation &game, const Died &death, int round);

} // namespace fowl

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
/// Whether the change of role that a recruiter's or a parrot's deed began came about.
bool hasTurned(const Revelation &game, const Deed &deed);
/// Where the bird said that it was, if that was not where it was.
std::optional<Place> falseAlibiOf(const Revelation &game, Seat seat, int round);
/// Those who left tracks that night.
SeatSet killersOf(const Revelation &game, int round);
/// Whether the deed found a bird somewhere else than it said.
bool breaksAlibi(const Revelation &game, const Deed &deed);
/// The killers who lied about that night, and got through the vote that followed.
SeatSet liarsWhoGotAway(const Revelation &game, int round);
/// The bird must have died other than by exile.
const Death &deathOf(const Revelation &game, Seat victim);

} // namespace fowl

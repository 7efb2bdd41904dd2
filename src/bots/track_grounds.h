#pragma once

#include "bots/situation.h"

// The reasons that alibis, tracks and sightings give. Like all grounds they are read from the
// public record alone. Lists have the weightiest first, and are empty in a game without tracks.
namespace fowl::bot {

/// Where a bird's word is contradicted.
std::vector<Grounds> clashesOf(const Situation &now, Seat seat);
/// What else the nights hold against it.
std::vector<Grounds> hintsAgainst(const Situation &now, Seat seat);
/// That it was seen away from last night's tracks.
std::optional<Grounds> witnessFor(const Situation &now, Seat seat);
std::optional<Grounds> alibiAgainst(const Situation &now, Seat accuser);

} // namespace fowl::bot

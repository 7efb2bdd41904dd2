#pragma once

#include "core/bird_list.h"
#include "model/event.h"
#include "model/setup.h"

#include <span>

namespace fowl {

/// Whether this voter's ballot is a skip, whatever it names. A ghost's never is.
bool countsAsSkip(Seat voter, const BirdList &birds);

/// Counts one round's ballots and says as much of the vote as the table may see. A ballot by a
/// bird that has left is dropped, and one for such a bird is a skip; both are marked void.
VoteHeld countBallots(std::span<Deed> ballots, const BirdList &birds, VoteDisplay display);

} // namespace fowl

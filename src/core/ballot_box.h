#pragma once

#include "core/bird_list.h"
#include "model/event.h"
#include "model/setup.h"

#include <span>

namespace fowl {

/// Whether this voter's ballot is a skip, whatever it names. A ghost's never is, nor a public one.
bool countsAsSkip(Seat voter, const BirdList &birds, const HouseRules &rules);

struct Count {
    VoteHeld vote;   ///< As much of it as the table may see.
    SeatSet leaders; ///< The birds with the most votes, if they are ahead of the skips.
};

/// Counts one lap's ballots. A ballot by a bird that has left is dropped, and one for such a bird
/// is a skip; both are marked void.
Count countBallots(std::span<Deed> ballots, const BirdList &birds, const HouseRules &rules,
                   VoteDisplay display);

} // namespace fowl

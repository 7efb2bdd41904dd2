#pragma once

#include "core/bird_list.h"
#include "model/event.h"

#include <optional>

namespace fowl {

/// How the game ends with the birds as they stand, or nothing if it goes on.
std::optional<GameEnded> findEnding(const BirdList &birds, std::optional<Seat> justExiled,
                                    bool choresAreDone = false);
/// How a short case ends with its one vote.
GameEnded closeCase(const BirdList &birds, std::optional<Seat> exiled);

} // namespace fowl

#pragma once

#include "bots/situation.h"

// How a sharp bot settles on a bird to exile. None is a skip.
namespace fowl::bot {

/// By its own belief, the arguments that it has heard and its temper. It follows the crowd where a
/// split vote would cost too much.
std::optional<Seat> favourite(Situation &now);
/// When nothing has happened for several rounds, the bots draw lots.
std::optional<Seat> wayOutOfStalemate(Situation &now);

} // namespace fowl::bot

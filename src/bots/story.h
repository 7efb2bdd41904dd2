#pragma once

#include "bots/strategy.h"

// How a bot lies. It settles on the seat that it will say it has, and then talks and votes as an
// honest goose in that seat would. So it has no habits of its own to be known by.
namespace fowl::bot {

/// Whom it looks for, by lot and the more often the more the bird interests it.
std::optional<Seat> birdToLookFor(const Strategy &strategy, Situation &now, SeatSet birds,
                                  Random &dice);
/// Where it will say that it was tonight.
Place alibi(Situation &now);
/// A goose's card, with looks and clues to go with it. It fits all that the bot has said so far.
SeatView storyOf(const Strategy &strategy, Situation &now);

} // namespace fowl::bot

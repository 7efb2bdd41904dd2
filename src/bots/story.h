#pragma once

#include "bots/strategy.h"

// What a bot does and tells in a night with tracks. A liar first settles on the night that it
// will have had, and then tells of it as an honest bird would.
namespace fowl::bot {

/// Whom it looks for, by lot and the more often the more the bird interests it.
std::optional<Seat> birdToLookFor(const Strategy &strategy, Situation &now, SeatSet birds,
                                  Random &dice);
/// Where it will say that it was tonight.
Place alibi(Situation &now);
/// What it says that it saw, as far as the table has not heard it yet.
std::vector<Statement> sightings(const Strategy &strategy, Situation &now);

} // namespace fowl::bot

#pragma once

#include "bots/situation.h"

// How bots come to vote together, since split votes exile nobody. None is a skip.
namespace fowl::bot {

/// Whom to go after in the talk, by that belief. While the evidence favours nobody, the first few
/// birds each follow a hunch of their own, and the lot decides among those that they name.
std::optional<Seat> rallyInTalk(Situation &now, const Belief &belief, SeatSet candidates);
/// Whom to vote for. The backing that a candidate has now counts for more.
std::optional<Seat> rallyInVote(Situation &now, const Belief &belief, SeatSet candidates);
/// When nothing has happened for several rounds, the bots draw lots.
std::optional<Seat> wayOutOfStalemate(Situation &now);

} // namespace fowl::bot

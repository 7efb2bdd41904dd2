#pragma once

#include "bots/situation.h"

// The lies of a bot that poses as a detective. Each fits all that the table has seen.
namespace fowl::bot {

/// Whether the deck has a detective, and the bot has told no story that rules out being it.
bool canPose(const Situation &now);
bool isPosing(const Situation &now);
/// The claim, and that it caught that bird. Nothing if there is no night in which it could have.
std::vector<Statement> frame(const Situation &now, Seat victim);
/// Tonight's clue of a bot that is posing: that one of those birds was harmless.
std::vector<Statement> keepUpPose(Situation &now, SeatSet birds);
/// A living bird that it has framed, and so must go on accusing.
std::optional<Seat> framedByMe(const Situation &now);

} // namespace fowl::bot

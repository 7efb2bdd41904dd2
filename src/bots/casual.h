#pragma once

#include "bots/situation.h"

// The casual bot: random legal moves, less those that it knows would harm its own side.
namespace fowl::bot {

Pick casualPick(Situation &now);
/// It tells of a killer that it has caught, and of nothing else.
std::vector<Statement> casualTestimony(const Situation &now);
std::vector<Statement> casualVerdict(Situation &now);

} // namespace fowl::bot

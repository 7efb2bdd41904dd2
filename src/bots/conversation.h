#pragma once

#include "bots/strategy.h"

// What a bot says, given what its strategy wants. Every line carries its grounds.
namespace fowl::bot {

/// The claims and clues that the table has not heard from it yet.
std::vector<Statement> testimony(const Strategy &strategy, Situation &now);
/// Its answers to the questions and charges that were put to it.
std::vector<Statement> reply(const Strategy &strategy, Situation &now);
/// Whom it wants exiled or spared, if that adds to what has been said.
std::vector<Statement> verdict(const Strategy &strategy, Situation &now);

} // namespace fowl::bot

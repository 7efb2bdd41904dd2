#pragma once

#include "bots/strategy.h"

// What a goose says, given what its strategy wants. Every line carries its grounds.
namespace fowl::bot {

/// What it saw in the fog, as far as the table has not heard it yet.
std::vector<Statement> sightings(const Situation &now);
/// The same for its claim and its clues.
std::vector<Statement> testimony(const Strategy &strategy, Situation &now);
/// Its answers to the questions and charges that were put to it.
std::vector<Statement> reply(const Strategy &strategy, Situation &now);
/// Whom it wants exiled or spared, if that adds to what has been said.
std::vector<Statement> verdict(const Strategy &strategy, Situation &now);
/// That a line has moved it, or why it has not. Nothing if the line asked nothing of it.
std::vector<Statement> response(const Strategy &strategy, Situation &now, const Said &plea);

} // namespace fowl::bot

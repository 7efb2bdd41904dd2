#pragma once

#include "model/setup.h"

#include <optional>

namespace fowl {

/// Why a game cannot begin with this setup, if it cannot.
std::optional<SetupProblem> findProblem(const Setup &setup);

/// Who has won before a move is made, which is what SetupProblem::AlreadyWon means.
std::optional<Team> winnerAtStart(const Setup &setup);

/// Who can make sure of winning in the first round, in a setup that can begin. Lucky guesses by an
/// assassin are not counted on.
std::optional<Team> firstRoundWinner(const Setup &setup);

} // namespace fowl

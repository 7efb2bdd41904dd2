#pragma once

#include "model/seat.h"

// Steps that are asked only so that all turns look alike. A lone person and a moderator's birds
// have no onlooker to fool, and are spared them.
namespace fowl {

class Game;
class GameKeeper;

/// Whether the pending question of a seat leaves it nothing to choose and nothing to learn.
bool isIdleStep(const Game &game);
/// Whether this seat's card has news tonight, such as a new role.
bool cardHasNews(const Game &game, Seat seat);

/// Plays the pending step if it is idle, and its card need not be seen. False if it is left.
bool passIdleStep(GameKeeper &keeper);

} // namespace fowl

#pragma once

#include "console/dialogue.h"

namespace fowl {

/// Plays Snake's Trail mode. What it prints is the same in both languages: see docs/snake.md.
/// Throws ConsoleError if the input ends before the game does.
void playSnake(Dialogue &dialogue);

} // namespace fowl

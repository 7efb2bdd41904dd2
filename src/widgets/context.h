#pragma once

#include "controller/entropy.h"

namespace fowl {

class BestScores;
class Clock;
class GameController;
class Preferences;
struct Services;

/// What the program lends to its pages and dialogs. All of it outlives them.
struct Context {
    explicit Context(Services &services);

    Clock &clock;
    const Entropy &entropy;
    Preferences &preferences;
    BestScores &scores;
    GameController &game;
};

} // namespace fowl

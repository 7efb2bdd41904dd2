#pragma once

#include "system/entropy.h"

namespace fowl {

class Archive;
class BestScores;
class Clock;
class GameController;
class Preferences;
class RosterStore;
class SoundBoard;
struct Services;

/// What the program lends to its pages and dialogs. All of it outlives them.
struct Context {
    explicit Context(Services &services);

    Clock &clock;
    const Entropy &entropy;
    Preferences &preferences;
    SoundBoard &sounds;
    BestScores &scores;
    Archive &archive;
    RosterStore &rosters;
    GameController &game;
};

} // namespace fowl

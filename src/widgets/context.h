#pragma once

namespace fowl {

class Clock;
class GameController;
class Preferences;

/// What the program lends to its pages and dialogs. All of it outlives them.
struct Context {
    Clock &clock;
    Preferences &preferences;
    GameController &game;
};

} // namespace fowl

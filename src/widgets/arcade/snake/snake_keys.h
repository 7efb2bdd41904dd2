#pragma once

#include "arcade/snake/grid.h"

class QKeyEvent;

namespace fowl::snake {

/// The event's key, except that a Korean jamo counts as the Latin letter on the same key cap.
int latinKeyOf(const QKeyEvent &event);

/// A press of a key that steers. Each snake has a set of four: WASD, the arrows, IJKL and TFGH.
struct Steering {
    /// Of the first so many sets.
    static std::optional<Steering> of(const QKeyEvent &event, int sets = 2);

    Direction direction;
    int set;
};

} // namespace fowl::snake

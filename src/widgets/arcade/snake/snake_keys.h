#pragma once

#include "arcade/snake/grid.h"

class QKeyEvent;

namespace fowl::snake {

/// The event's key, except that a Korean jamo counts as the Latin letter on the same key cap.
int latinKeyOf(const QKeyEvent &event);

/// A press of an arrow, or of W, A, S or D.
struct Steering {
    static std::optional<Steering> of(const QKeyEvent &event);

    Direction direction;
    bool isArrow;
};

} // namespace fowl::snake

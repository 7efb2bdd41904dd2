#pragma once

#include "model/place.h"
#include "model/role.h"
#include "model/seat.h"

#include <optional>

namespace fowl {

inline constexpr int maxChorePoints = 10;

/// A player's answer: a bird, with a role in the guess step. No target means nobody, or a skip.
struct Pick {
    std::optional<Seat> target;
    std::optional<Role> role;
    int points = 0; ///< For a chore.
    std::optional<Place> place;

    bool operator==(const Pick &) const = default;
};

} // namespace fowl

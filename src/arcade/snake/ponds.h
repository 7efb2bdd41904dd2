#pragma once

#include "arcade/snake/grid.h"

#include <string_view>
#include <vector>

namespace fowl::snake {

/// The ponds of the Arcade mode. All but the first have walls.
enum class Pond : std::uint8_t {
    Open,
    Island,
    SteppingStones,
    Coves,
    Canals,
    Crossing,
    TwinLakes,
    Fort,
    Reeds,
    Whirlpool,
    Jetties,
    Hourglass,
    BeaverDam,
};

inline constexpr int pondCount = static_cast<int>(Pond::BeaverDam) + 1;
inline constexpr Grid pondGrid{21, 14};

/// For the table of best scores. It is stored, so it never changes.
std::string_view keyOf(Pond pond);
/// They look the same after half a turn, so snakes that start opposite have equal chances.
std::vector<Cell> wallsOf(Pond pond);

} // namespace fowl::snake

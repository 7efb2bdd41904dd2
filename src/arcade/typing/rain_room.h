#pragma once

#include "arcade/typing/rain_game.h"

#include <span>

namespace fowl {

/// Where a word's top is by the time that an easy word has fallen this far.
double topAfter(const RainWord &word, double pixels);

/// For how long a new word must cover no other. A hard word gains on those below it.
enum class Clearance : std::uint8_t { AtFirst, AllTheWay };

/// A left edge at which a new word is clear of the others, if there is one. The share, from 0 up to
/// 1, picks evenly among all such edges.
std::optional<double> placeFor(const RainWord &word, std::span<const RainWord> others,
                               Clearance clearance, double share);

} // namespace fowl

#pragma once

#include "model/pinboard.h"
#include "widgets/table/seating.h"

namespace fowl {

/// Puts each claim on its bird, and each clue on the water as an arrow.
void addPins(Seating &seating, const Pinboard &board, int round);

} // namespace fowl

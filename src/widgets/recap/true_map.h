#pragma once

#include "model/record.h"
#include "widgets/pond/seating.h"

namespace fowl {

/// A night with tracks as it really went: each bird in its role at its true place, and beneath a
/// liar the place that it gave.
Seating trueMapOf(const Recap &recap, int night);

} // namespace fowl

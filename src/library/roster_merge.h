#pragma once

#include "model/roster.h"

namespace fowl {

/// Applies the edit that led from `before` to `after` to a roster that may since have been changed
/// by somebody else. Where both changed the same thing, the edit wins. A person, a group or a deck
/// that one side deleted stays if the other changed it.
Roster withEdit(const Roster &roster, const Roster &before, const Roster &after);

} // namespace fowl

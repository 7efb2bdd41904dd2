#pragma once

#include "core/bird_list.h"
#include "model/views.h"

namespace fowl {

/// What the geese have earned so far, and what they need. Other birds' points count for nothing.
ChoreBar choreBar(const BirdList &birds, std::span<const Deed> deeds);

} // namespace fowl

#pragma once

#include "core/bird.h"

#include <memory>

namespace fowl {

/// Makes the Bird subclass for a role.
std::unique_ptr<Bird> hatch(Seat seat, Role role);

} // namespace fowl

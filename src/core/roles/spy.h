#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that learns the role of a bird that it alone voted for.
class Spy : public Duck
{
public:
    using Duck::Duck;

    bool spiesByBallot() const override { return true; }
};

} // namespace fowl

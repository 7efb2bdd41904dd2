#include "core/roles/dodo.h"

#include "core/bird_list.h"

namespace fowl {

bool Dodo::hasWon(const BirdList &, std::optional<Seat> justExiled) const
{
    return justExiled == seat();
}

} // namespace fowl

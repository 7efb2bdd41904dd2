#include "core/roles/goose.h"

#include "core/bird_list.h"

namespace fowl {

bool Goose::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && (birds.predators() & birds.living()).empty();
}

} // namespace fowl

#pragma once

#include "support/script.h"

/// A pond with one of each classic role and some to spare. The seats are not in night order.
namespace fowl::test::ten_seats {

constexpr Seat goose = 0, mortician = 1, duck = 2, detective = 3, assassin = 4, falcon = 5,
               dodo = 6, otherDuck = 7, otherGoose = 8, thirdGoose = 9;

inline Setup pond(NightKind night, int killLimit = 1)
{
    using enum Role;
    return {{Goose, Mortician, Duck, Detective, Assassin, Falcon, Dodo, Duck, Goose, Goose},
            {.killLimit = killLimit, .night = night}};
}

} // namespace fowl::test::ten_seats

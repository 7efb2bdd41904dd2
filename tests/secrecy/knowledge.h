#pragma once

#include "core/game.h"

#include <algorithm>
#include <map>

namespace fowl::test {

/// What the rules let a seat know beyond the public log. It is taken from the game's own books and
/// not from seatView(), which it is there to check.
struct Knowledge {
    Knowledge(const Game &game, Seat seat)
    {
        const BirdList &birds = game.birds();
        const SeatSet flock = birds.on(Side::Ducks);
        for (const Seat known : flock.contains(seat) ? flock : SeatSet{seat})
            roles[known] = birds[known].role();

        // Whoever examines the dead finds out which bodies are gone, though not who took them.
        if (hasAbility(birds[seat].role(), Ability::Examine))
            goneBodies = birds.with(Status::BodyIsGone);

        for (Deed deed : game.deeds()) {
            const bool isOwn = deed.actor == seat;
            const bool isOrder = isRoleAbility(deed.ability);
            // A suspicion or a hunch teaches nothing, and nor does the fate of another's order.
            if (!isOwn || (!isOrder && deed.ability != Ability::Vote))
                deed.result = {};
            if (isOwn || (isOrder && roles.contains(deed.actor)))
                deeds.push_back(deed);
        }
    }

    bool operator==(const Knowledge &) const = default;

    std::map<Seat, Role> roles;
    std::vector<Deed> deeds;
    SeatSet goneBodies;
};

} // namespace fowl::test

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
        const Role own = birds[seat].role();
        const bool isDuck = sideOf(own) == Side::Ducks;
        const bool isVeiled = isDuck && std::ranges::count(game.setup().roles, Role::Mimic) > 0;
        for (const Seat other : birds.all()) {
            const Role role = birds[other].role();
            const bool seemsDuck = sideOf(role) == Side::Ducks || role == Role::Mimic;
            if (isVeiled && seemsDuck && other != seat)
                seemingDucks.insert(other);
            else if (other == seat || (isDuck && seemsDuck) || (own == Role::Lover && role == own))
                roles[other] = role;
        }
        dealtRole = game.setup().roles[seat];
        mark = birds[seat].mark();

        // Whoever seeks the dead finds out which bodies are gone, though not who took them.
        if (std::ranges::any_of(birds[seat].abilities(), [](Ability ability) {
                return factsOf(ability).aim == Aim::Bodies;
            }))
            goneBodies = birds.with(Status::BodyIsGone);

        for (const Whereabouts &night : game.nights()) {
            places.push_back(night.places.placeOf(seat));
            if (night.hunters.contains(seat))
                headCounts.push_back(night.places.companyOf(seat));
            if (night.elderKiller && roles.contains(*night.elderKiller))
                elderKillers.push_back(*night.elderKiller);
        }

        for (Deed deed : game.deeds()) {
            const bool isOwn = deed.actor == seat;
            const bool isOrder = isRoleAbility(deed.ability);
            // A suspicion or a hunch teaches nothing, and nor does the fate of another's order.
            if (!isOwn || isDecoy(deed.ability))
                deed.result = {};
            if (isOwn || (isOrder && roles.contains(deed.actor)))
                deeds.push_back(deed);
        }
    }

    bool operator==(const Knowledge &) const = default;

    std::map<Seat, Role> roles;
    SeatSet seemingDucks;
    Role dealtRole;
    std::optional<Seat> mark;
    std::vector<Deed> deeds;
    SeatSet goneBodies;
    std::vector<std::optional<Place>> places;
    std::vector<int> headCounts;
    std::vector<Seat> elderKillers;
};

} // namespace fowl::test

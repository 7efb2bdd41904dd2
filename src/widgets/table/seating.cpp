#include "widgets/table/seating.h"

#include "text/names.h"
#include "text/role_text.h"

#include <cmath>
#include <numbers>

namespace fowl {

BirdPose BirdPose::hop(qreal progress, qreal height)
{
    if (progress <= 0 || progress >= 1)
        return {};
    return {.shift = {0, -4 * height * progress * (1 - progress)},
            .tilt = -9 * std::sin(2 * std::numbers::pi * progress)};
}

Seating Seating::of(const Party &party, const PublicView &table)
{
    Seating seats{.names = Names::of(party),
                  .living = table.living,
                  .ghosts = table.ghosts,
                  .ghostBallots = table.ghostBallots,
                  .silenced = table.silenced};
    for (Seat seat = 0; seat < party.size(); ++seat)
        seats.plumages << party.plumageOf(seat);
    for (const Event &event : table.log) {
        if (const auto *shown = std::get_if<Unmasked>(&event))
            seats.pins[shown->seat] = {Sprite::ofRole(shown->role), RoleText::name(shown->role)};
    }
    if (table.stage == Stage::Dawn || table.stage == Stage::Discussion) {
        for (const SignsShown &signs : table.thisRound<SignsShown>()) {
            seats.frogs = signs.frogs;
            seats.fish = signs.fish;
        }
    }
    return seats;
}

void Seating::addBallot(Seat voter, std::optional<Seat> target, qreal flown)
{
    ballots[voter] = target;
    if (target)
        arrows.append({voter, *target, Sprite::colourOf(plumageOf(voter)), flown});
}

void Seating::revive(Seat seat)
{
    living.insert(seat);
    ghosts.remove(seat);
    ghostBallots.remove(seat);
    pins.remove(seat);
}

void Seating::mourn(Seat seat)
{
    spotlit.insert(seat);
    ghosts.remove(seat);
    ghostBallots.remove(seat);
}

} // namespace fowl

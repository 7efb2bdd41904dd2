#include "widgets/pond/seating.h"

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

void Seating::clearForBallots()
{
    for (const Seat seat : living)
        tokens.remove(seat);
}

void Seating::addBallot(Seat voter, std::optional<Seat> target, qreal flown)
{
    ballots[voter] = target;
    if (target)
        tokens[*target].append({.by = voter, .flown = flown});
}

void Seating::revive(Seat seat)
{
    living.insert(seat);
    ghosts.remove(seat);
    ghostBallots.remove(seat);
    tokens.remove(seat);
}

void Seating::mourn(Seat seat)
{
    living.remove(seat);
    spotlit.insert(seat);
    ghosts.remove(seat);
    ghostBallots.remove(seat);
}

} // namespace fowl

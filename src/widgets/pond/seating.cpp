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

BirdPose BirdPose::turn(qreal progress)
{
    BirdPose pose = hop(progress, 26);
    pose.width = std::abs(std::cos(progress * std::numbers::pi));
    return pose;
}

Sprite Seating::birdOf(Seat seat) const
{
    if (roles.value(seat, Role::Goose) != Role::Goose)
        return Sprite::ofRole(roles[seat]);
    return caught.contains(seat) ? Sprite::ofRole(ducks.emblem)
                                 : Sprite::ofPlayer(plumageOf(seat), faceOf(seat));
}

Sprite::Face Seating::faceOf(Seat seat) const
{
    using enum Sprite::Face;
    if (!(living | ghosts | gone).contains(seat))
        return Out;
    if (const std::optional<Sprite::Face> posed = poses.value(seat).face)
        return *posed;
    if (asleep.contains(seat))
        return Asleep;
    if (speech && speech->speaker == seat)
        return Talking;
    return living.contains(seat) && (contradicted.contains(seat) || votes.value(seat) > 0)
               ? Startled
               : Calm;
}

void Seating::clearForBallots()
{
    for (const Seat seat : living) {
        if (tokens.contains(seat))
            tokens[seat].removeIf(
                [](const PondToken &token) { return token.look != PondToken::Look::Known; });
    }
}

void Seating::addBallot(Seat voter, std::optional<Seat> target, qreal flown)
{
    using enum PondToken::Look;
    ballots[voter] = target;
    if (target)
        tokens[*target].append(
            {.by = voter, .look = target == voter ? Doubted : Said, .flown = flown});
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

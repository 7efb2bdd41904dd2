#pragma once

#include "bots/belief.h"
#include "core/visibility.h"
#include "simulation/bot_seats.h"
#include "support/script.h"

namespace fowl::test {

/// Lets the bots have their say, and returns it.
inline std::vector<Say> hearOut(Game &game, BotSeats &bots)
{
    std::vector<Say> lines;
    while (const std::optional<Say> line = bots.nextLine(game))
        play(game, lines.emplace_back(*line));
    return lines;
}

/// With no seat, it is what the whole table believes.
inline bot::Belief beliefOf(const Game &game, std::optional<Seat> seat = {})
{
    const PublicView table = publicView(game);
    const SeatView own = seatView(game, seat.value_or(0));
    return {table.deck, bot::gatherEvidence(table, seat ? &own : nullptr)};
}

inline Say claims(Seat seat, Role role)
{
    return {seat, {Remark::Claim, {.role = role}}};
}

inline Say says(Seat seat, Remark remark, Seat target)
{
    return {seat, {remark, {target}}};
}

/// A statement that the rules allow, and that need make no sense.
inline Say anyStatement(const Game &game, Seat speaker, Random &random)
{
    Statement statement{static_cast<Remark>(random.below(6))};
    if (statement.remark != Remark::Claim)
        statement.about.target = random.among(game.birds().all());
    if (needsRole(statement.remark))
        statement.about.role = allRoles[random.below(static_cast<int>(roleCount))];
    return {speaker, statement};
}

} // namespace fowl::test

#pragma once

#include "model/role.h"
#include "model/seat.h"
#include "model/statement.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace fowl {

struct RoundBegan {
    int round;

    bool operator==(const RoundBegan &) const = default;
};

/// A death in the night.
struct Died {
    Seat seat;
    bool byOwnHand = false;     ///< A failed assassination, which the rules make public.
    std::optional<Seat> killer; ///< Only if the victim's role makes that public.

    bool operator==(const Died &) const = default;
};

struct NobodyDied {
    bool operator==(const NobodyDied &) const = default;
};

struct PlayerLeft {
    Seat seat;

    bool operator==(const PlayerLeft &) const = default;
};

struct LookedAgain {
    Seat seat;

    bool operator==(const LookedAgain &) const = default;
};

struct Said {
    Seat seat;
    Statement statement;

    bool operator==(const Said &) const = default;
};

/// The votes for one candidate.
struct VoteCount {
    std::optional<Seat> candidate; ///< None for the skips.
    int votes = 0;
    SeatSet voters; ///< Empty unless the table plays with named votes.

    bool operator==(const VoteCount &) const = default;
};

struct VoteHeld {
    std::optional<Seat> exiled;
    bool wasDuck = false;
    std::vector<VoteCount> counts; ///< Most votes first. Empty if only the outcome is shown.

    bool operator==(const VoteHeld &) const = default;
};

struct GameEnded {
    std::optional<Team> winner; ///< None for a draw.
    bool byChores = false;

    bool operator==(const GameEnded &) const = default;
};

/// Something the whole table learns. No event has a field for a secret.
using Event =
    std::variant<RoundBegan, Died, NobodyDied, PlayerLeft, LookedAgain, Said, VoteHeld, GameEnded>;

/// The player whom an event takes out of the game.
inline std::optional<Seat> casualtyOf(const Event &event)
{
    if (const auto *death = std::get_if<Died>(&event))
        return death->seat;
    if (const auto *left = std::get_if<PlayerLeft>(&event))
        return left->seat;
    const auto *vote = std::get_if<VoteHeld>(&event);
    return vote ? vote->exiled : std::nullopt;
}

} // namespace fowl

#pragma once

#include "model/elder.h"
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

/// How the table saw a bird die. All deaths in the dark look alike.
enum class Cause : std::uint8_t { Night, Grief, Revenge };

/// A death other than an exile.
struct Died {
    Seat seat;
    bool byOwnHand = false;     ///< A failed assassination, which the rules make public.
    std::optional<Seat> killer; ///< Only if the victim's role makes that public.
    Cause cause = Cause::Night;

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

/// Whom a voter pointed at. None is folded arms.
struct Ballot {
    Seat voter;
    std::optional<Seat> target;

    bool operator==(const Ballot &) const = default;
};

struct VoteHeld {
    std::optional<Seat> exiled;
    bool wasDuck = false;
    std::vector<VoteCount> counts; ///< Most votes first. Empty if only the outcome is shown.
    std::vector<Ballot> ballots;   ///< By seat. Empty unless they were public.
    std::optional<Seat> spared;    ///< The vote fell on this bird, and its role let it stay.

    bool operator==(const VoteHeld &) const = default;
};

/// Birds have tied for the lead, so a runoff between them follows.
struct VoteTied {
    SeatSet candidates;
    VoteHeld vote;

    bool operator==(const VoteTied &) const = default;
};

struct GameEnded {
    std::optional<Team> winner; ///< None for a draw.
    bool byChores = false;

    bool operator==(const GameEnded &) const = default;
};

/// A gentle night has taken an elder.
struct ElderDied {
    Elder elder;

    bool operator==(const ElderDied &) const = default;
};

/// Where each bird says that it was, those who died in the night too.
struct AlibisGiven {
    PondMap places;

    bool operator==(const AlibisGiven &) const = default;
};

/// Tracks run from a body to the place where its killer really was.
struct TracksFound {
    std::optional<Seat> victim; ///< None for an elder.
    Place place;

    bool operator==(const TracksFound &) const = default;
};

/// The sign beside each living bird at dawn. Each is a fair coin to all but its owner.
struct SignsShown {
    SeatSet frogs;
    SeatSet fish;

    bool operator==(const SignsShown &) const = default;
};

/// It neither speaks nor votes today.
struct Silenced {
    Seat seat;

    bool operator==(const Silenced &) const = default;
};

/// The rules have shown the table a role.
struct Unmasked {
    Seat seat;
    Role role;

    bool operator==(const Unmasked &) const = default;
};

/// A ghost spends its one ballot in the coming vote.
struct GhostVotes {
    Seat seat;

    bool operator==(const GhostVotes &) const = default;
};

/// A player has begun their turn again.
struct TookBack {
    Seat seat;

    bool operator==(const TookBack &) const = default;
};

/// Something the whole table learns. No event has a field for a secret.
using Event = std::variant<RoundBegan, Died, NobodyDied, PlayerLeft, LookedAgain, Said, VoteHeld,
                           VoteTied, GameEnded, ElderDied, AlibisGiven, TracksFound, SignsShown,
                           Silenced, Unmasked, GhostVotes, TookBack>;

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

#pragma once

#include "model/place.h"
#include "model/role.h"

#include <cstdint>
#include <vector>

namespace fowl {

enum class NightKind : std::uint8_t {
    SealedOrders, ///< With a lap of its own for the clues.
    RoleOrder,
    Tracks, ///< One lap, with places and alibis.
    Signs,  ///< One lap, with the clues told by signs at dawn. Only saved games have it.
};

/// How much of a vote the table gets to see.
enum class VoteDisplay : std::uint8_t {
    Automatic, ///< Counts, unless they would expose a role in the deck.
    OutcomeOnly,
    Counts,
    Named,
};

/// Whether a game with tracks is a short case: see short_case.h.
enum class CaseLength : std::uint8_t { ByTable, Short, Full };

/// The public choices that change how a game runs.
struct HouseRules {
    int killLimit = 1;
    NightKind night = NightKind::SealedOrders;
    VoteDisplay votes = VoteDisplay::Automatic;
    bool chores = false;   ///< Every night turn ends with a small game, by which the geese can win.
    bool pointing = false; ///< The ballots are cast in public.
    bool gentleFirstNight = false; ///< The old heron dies in place of any player.
    bool ghosts = false;           ///< The dead may talk, and each has one more ballot.
    bool dawnCheck = false;        ///< A winner is also looked for at dawn.
    bool runoff = false;           ///< Birds that tie for the lead face a second vote.
    /// A pointed vote is counted like a secret one: the falcon's ballot is a skip, and `votes` says
    /// what is shown. Only saved games have it.
    bool countsInSecret = false;
    CaseLength length = CaseLength::ByTable;
    /// In role order, the night's deaths are told together at dawn, and not each as it happens.
    bool newsAtDawn = false;
    /// Of a night with tracks. A game that begins with none takes the one proposed for its table.
    std::optional<Weather> weather;

    bool hasPublicBallots() const { return pointing && !countsInSecret; }

    bool operator==(const HouseRules &) const = default;
};

/// All that the core needs to begin a game.
struct Setup {
    std::vector<Role> roles; ///< The deal, by seat.
    HouseRules rules;
    std::uint64_t seed = 0; ///< Of all chance after the deal, such as the fog.

    bool operator==(const Setup &) const = default;
};

/// Why the rules do not let a game begin.
enum class SetupProblem : std::uint8_t {
    NoPlayers,
    TooManyPlayers,
    RoleOverCap,
    KillLimitBelowOne,
    AlreadyWon,
    BrokenPair,
};

} // namespace fowl

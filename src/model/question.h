#pragma once

#include "model/pick.h"
#include "model/refusal.h"

#include <cstdint>
#include <optional>

namespace fowl {

/// The parts of a game, in the order a round goes through them.
enum class Stage : std::uint8_t {
    Deal,  ///< Role order only: everyone sees their card once.
    Night, ///< A lap of private turns.
    News,  ///< Role order only: a death interrupts the night.
    Dawn,
    Clues, ///< Sealed orders only: a lap of private turns.
    Discussion,
    Ballots, ///< A lap of private turns.
    Verdict,
    Over,
    Ghosts,    ///< Before the ballots, each ghost that has one says whether it will vote.
    LastWord,  ///< After dawn or a verdict, a dead bird may use its ability.
    Aftermath, ///< What came of that.
};

/// What the game waits for. With a seat, it is that seat's secret, unless it is public.
struct Question {
    Stage stage = Stage::Over;
    std::optional<Seat> seat;        ///< Who answers; none for the whole table.
    std::optional<Ability> ability;  ///< Answered by Choose if set, by Proceed if not.
    SeatSet targets;                 ///< The birds that the rules allow.
    std::optional<Refusal> obstacle; ///< Why only "nobody" is allowed.
    bool beginsTurn = false;         ///< The laptop changes hands.
    bool endsTurn = false;           ///< No ability of this seat comes after it in this lap.
    bool acceptsAnyPick = false;     ///< A forbidden pick counts as nobody, and is not refused.
    bool showsAnswer = false;        ///< The seat's last deed is a clue to be read.
    bool countsAsSkip = false;       ///< This ballot is a skip, whatever it names.
    bool isPublic = false;           ///< It is answered before the whole table, with no card.
    bool showsSigns = false;         ///< The page that ends a turn of a one-lap night.
    std::optional<Ability> heldBack; ///< What a gentle night has put this stand-in in place of.

    bool operator==(const Question &) const = default;
};

} // namespace fowl

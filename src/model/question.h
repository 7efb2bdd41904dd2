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
    News,  ///< Role order only: a death interrupts the night, unless it waits for dawn.
    Dawn,
    LastWord,  ///< After dawn or a verdict, a dead bird may use its ability.
    Aftermath, ///< What came of that.
    Clues,     ///< Sealed orders only: a lap of private turns.
    Discussion,
    Ghosts, ///< Before the ballots, each ghost that has one says whether it will vote.
    Ballots,
    Defence, ///< After a tie. Ghosts and Ballots then come again, as the runoff.
    Verdict,
    Over,
};

constexpr bool isVote(Stage stage)
{
    return stage == Stage::Ghosts || stage == Stage::Ballots;
}

/// An ability that its owner cannot use tonight, and why.
struct HeldBack {
    Ability ability;
    Refusal reason;

    bool operator==(const HeldBack &) const = default;
};

/// What the game waits for. With a seat, it is that seat's secret, unless it is public.
struct Question {
    enum class Kind : std::uint8_t {
        // Answered by Proceed.
        Gathering, ///< For the whole table.
        Card,      ///< The seat only sees its card.
        Answer,    ///< The seat's last deed is a clue to be read.
        Signs,     ///< Ends a turn of NightKind::Signs.
        // Answered by Choose.
        AnyPick,    ///< A forbidden pick counts as nobody, since a refusal would cost a click.
        StrictPick, ///< A forbidden pick is refused.
        PublicPick, ///< The same, before the whole table and with no card.
    };

    Stage stage = Stage::Over;
    Kind kind = Kind::Gathering;
    std::optional<Seat> seat;
    std::optional<Ability> ability;   ///< Of a pick.
    Step step = Step::Order;          ///< Of a pick. In a lap by seat it is the same for all.
    SeatSet targets;                  ///< The birds that the rules allow.
    std::optional<Refusal> obstacle;  ///< Why only "nobody" is allowed.
    std::optional<HeldBack> heldBack; ///< What this stand-in or look is in place of.
    bool beginsTurn = false;          ///< The laptop changes hands.
    bool endsTurn = false;            ///< No pick of this seat comes after it in this lap.
    bool mayPass = true;              ///< Nobody is an answer.
    bool countsAsSkip = false;        ///< This ballot is a skip, whatever it names.

    bool isPublic() const { return kind == Kind::PublicPick; }

    bool operator==(const Question &) const = default;
};

} // namespace fowl

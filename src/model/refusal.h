#pragma once

#include <cstdint>

namespace fowl {

/// Why an action, or the pick in it, is against the rules.
enum class Refusal : std::uint8_t {
    // The action does not fit the moment.
    GameIsOver,
    NotYourTurn,
    ChoiceExpected,
    NoChoiceExpected,
    NotDiscussing,
    // The ability cannot be used at all.
    KillLimitReached,
    NoAttemptsLeft,
    NoCorpse,
    NoTarget,
    GentleNight,
    // The pick is wrong.
    NoSuchSeat,
    NoSuchRole,
    NoSuchPlace,
    RoleMissing,
    TargetIsSelf,
    TargetIsDead,
    TargetIsAlive,
    NoCandidate, ///< The runoff is between other birds.
    MustVote,
    BodyIsGone,
    ImpossiblePoints,
    OtherAbility,
    PickedLastNight,
    AlreadyAnswered, ///< The turn was taken back after its answer had been seen.
    Silenced,
    NoSuchRound,
    NothingToTakeBack,
};

} // namespace fowl

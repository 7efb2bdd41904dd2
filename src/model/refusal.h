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
    // The pick is wrong.
    NoSuchSeat,
    NoSuchRole,
    RoleMissing,
    TargetIsSelf,
    TargetIsDead,
    TargetIsAlive,
    BodyIsGone,
    ImpossiblePoints,
    OtherAbility,
};

} // namespace fowl

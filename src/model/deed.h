#pragma once

#include "model/pick.h"

#include <cstdint>
#include <optional>

namespace fowl {

enum class Effect : std::uint8_t {
    Passed,      ///< Nobody was picked.
    Sealed,      ///< Ordered, and what came of it is not known.
    Void,        ///< Overtaken by events. It spent nothing.
    Done,        ///< It took effect.
    Backfired,   ///< It killed its owner.
    Intercepted, ///< Another bird died in the target's place.
    Foiled,      ///< It was used, and failed.
    FoundKiller,
    FoundHarmless,
    FoundActive,
    FoundIdle,
    Seen,   ///< The target is at the result's place.
    Fogged, ///< The fog hid the target.
};

/// Whether a clue that is a yes or a no came out as yes. Nothing for any other effect.
constexpr std::optional<bool> yesOrNo(Effect effect)
{
    if (effect == Effect::FoundKiller || effect == Effect::FoundActive)
        return true;
    if (effect == Effect::FoundHarmless || effect == Effect::FoundIdle)
        return false;
    return std::nullopt;
}

/// What came of using an ability.
struct Result {
    Effect effect = Effect::Passed;
    std::optional<Role> learned; ///< The target's role, if the ability shows it.
    std::optional<Place> place;

    bool operator==(const Result &) const = default;
};

/// One secret choice and what came of it.
struct Deed {
    int round = 0;
    Seat actor = 0;
    Ability ability = Ability::Vote;
    Pick pick;
    Result result;

    bool operator==(const Deed &) const = default;
};

} // namespace fowl

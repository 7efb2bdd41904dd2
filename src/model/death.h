#pragma once

#include "model/seat.h"

#include <cstdint>
#include <optional>

namespace fowl {

/// Why a bird really died. The table is told less: see Died.
enum class Demise : std::uint8_t {
    Attack,
    Shielding,  ///< It took an attack on another bird.
    WrongGuess, ///< Its own assassination failed.
    Remorse,    ///< It killed a goose.
    Grief,
    Revenge,
};

/// A death other than an exile, recorded as it happens.
struct Death {
    int round = 0;
    Seat victim = 0;
    Demise demise = Demise::Attack;
    std::optional<Seat> killer; ///< None for a death that nobody dealt.

    bool operator==(const Death &) const = default;
};

} // namespace fowl

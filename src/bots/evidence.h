#pragma once

#include "model/views.h"

#include <array>
#include <vector>

namespace fowl::bot {

/// One number for each role, by its code.
using PerRole = std::array<float, roleCount>;

/// What one bird said of another, which weighs on the roles of both.
struct Testimony {
    Seat speaker;
    Seat subject;
    PerRole trait;     ///< How far each role of the subject has the trait that matters.
    PerRole withTrait; ///< How likely each role of the speaker is to say so, if the subject has it.
    PerRole without;   ///< And if it has not.
};

/// All that bears on who holds which role, as likelihoods. Only a fact gives a likelihood of 0.
struct Evidence {
    std::vector<PerRole> bySeat;
    std::vector<Testimony> testimonies;
};

/// With no seat's view, it is what the whole table has to go on.
Evidence gatherEvidence(const PublicView &table, const SeatView *own);

} // namespace fowl::bot

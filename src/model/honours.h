#pragma once

#include "model/record.h"

namespace fowl {

/// Records store the values, so a new one goes last.
enum class AwardKind : std::uint8_t {
    BestNose,   ///< Most suspicions that fell on a killer.
    MindReader, ///< Most hunches with the exact role.
    BestLiar,   ///< Without tracks, the killer with most days alive and trust, less doubts.
    SharpVoter, ///< Of those who are no killer, most ballots against one.
    Scapegoat,  ///< Of those who are no killer, most suspicions and votes drawn.
    KeenEye,    ///< Of those who are no killer, most sightings that broke an alibi.
    TallTale,   ///< Most false alibis for a kill that held through the day's vote.
    Sleuth,     ///< With tracks, most killers caught by an investigation.
};

struct Award {
    AwardKind kind;
    SeatSet winners;
    int score;

    bool operator==(const Award &) const = default;
};

/// Only those that one player earned, or two alike. An award that more would share goes to none.
std::vector<Award> awardsOf(const Revelation &game);

} // namespace fowl

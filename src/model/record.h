#pragma once

#include "model/action.h"
#include "model/party.h"
#include "model/refusal.h"
#include "model/views.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace fowl {

/// All there is to a game: what a saved file holds, secrets included.
struct GameRecord {
    std::int64_t startedAt = 0; ///< In seconds since 1970, UTC.
    Party party;
    std::vector<Role> deal; ///< By seat.
    std::vector<Action> actions;
    /// What the pending chore has earned so far. None until it has begun.
    std::optional<int> chorePoints;
    std::uint64_t seed = 0;

    Setup setup() const { return {deal, party.rules, seed}; }

    bool operator==(const GameRecord &) const = default;
};

/// The action of a record that the rules refuse.
struct RefusedAction {
    std::size_t index = 0;
    Refusal refusal = Refusal::GameIsOver;
};

/// A finished game, with nothing hidden any more.
struct Recap {
    std::int64_t startedAt = 0;
    Party party;
    Revelation revelation;
};

} // namespace fowl

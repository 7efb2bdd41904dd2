#pragma once

#include "model/honours.h"
#include "model/roster.h"

#include <map>
#include <set>
#include <string>

namespace fowl {

/// What one person has played and won over all evenings.
struct PersonalRecord {
    struct Results {
        int games = 0;
        int wins = 0;

        bool operator==(const Results &) const = default;
    };

    std::map<Role, Results> byRole; ///< The role that they had as the game ended.
    std::map<AwardKind, int> awards;

    /// On one side, or on all.
    Results total(std::optional<Side> side = std::nullopt) const;

    bool operator==(const PersonalRecord &) const = default;
};

/// Everyone's record, and the finished games that have gone into it.
struct RecordIndex {
    std::set<std::string> games; ///< The names of their files.
    std::map<PersonId, PersonalRecord> records;

    void count(const Party &party, const Revelation &game);

    bool operator==(const RecordIndex &) const = default;
};

} // namespace fowl

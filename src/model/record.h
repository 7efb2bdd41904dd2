#pragma once

#include "model/action.h"
#include "model/party.h"
#include "model/refusal.h"
#include "model/views.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace fowl {

/// Whom each voter names. None is a skip.
using Ballots = std::map<Seat, std::optional<Seat>>;

/// How far a moderator has come in a night.
struct NightBookmark {
    int calls = 0;       ///< Made so far.
    int told = 0;        ///< How many of the round's events the table has heard.
    int openings = 0;    ///< Of the moderator's cover.
    bool isOver = false; ///< The table has been woken.
    /// Who strikes whom, for each call of the flock so far. It is played in the striker's turn.
    std::vector<Ballot> kills;
    /// For each of the last calls that can be taken back, how many actions came before its pick.
    std::vector<int> undo;

    static bool lastsThrough(Stage stage)
    {
        return stage == Stage::Night || stage == Stage::News || stage == Stage::Dawn;
    }

    bool operator==(const NightBookmark &) const = default;
};

/// What people have begun and the rules know nothing of yet, so that it outlasts a restart.
struct Bookmarks {
    std::optional<int> chorePoints; ///< What the pending chore has earned, once it has begun.
    NightBookmark night;
    Ballots ballots;                ///< Of a public vote that is yet to be counted.
    std::optional<int> talkSeconds; ///< What is left of the discussion, once its timer has moved.

    bool operator==(const Bookmarks &) const = default;
};

/// All there is to a game: what a saved file holds, secrets included.
struct GameRecord {
    std::int64_t startedAt = 0; ///< In seconds since 1970, UTC.
    Party party;
    std::vector<Role> deal; ///< By seat.
    std::vector<Action> actions;
    std::uint64_t seed = 0;
    Bookmarks bookmarks;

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

    bool operator==(const Recap &) const = default;
};

} // namespace fowl

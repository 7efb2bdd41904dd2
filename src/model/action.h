#pragma once

#include "model/pick.h"
#include "model/statement.h"

#include <variant>

namespace fowl {

/// Answers a question that asks for an ability.
struct Choose {
    Seat seat;
    Pick pick;
    /// What was asked. Game::actions() has it filled in, and a choice that names another ability is
    /// refused.
    std::optional<Ability> ability;

    bool operator==(const Choose &) const = default;
};

/// Answers a question that only shows something.
struct Proceed {
    bool operator==(const Proceed &) const = default;
};

/// The cover was lifted from the card of the seat whose turn it is.
struct OpenCard {
    Seat seat;

    bool operator==(const OpenCard &) const = default;
};

/// A player looks at their own card out of turn, which the table is told of.
struct LookAgain {
    Seat seat;

    bool operator==(const LookAgain &) const = default;
};

/// The host removes a living player.
struct Leave {
    Seat seat;

    bool operator==(const Leave &) const = default;
};

/// A living player or a ghost speaks in the discussion.
struct Say {
    Seat seat;
    Statement statement;

    bool operator==(const Say &) const = default;
};

/// The player who last held the laptop begins their turn again. Only saved games hold it.
struct TakeBack {
    Seat seat;

    bool operator==(const TakeBack &) const = default;
};

/// A game is its setup plus a list of these.
using Action = std::variant<Choose, Proceed, OpenCard, LookAgain, Leave, Say, TakeBack>;

} // namespace fowl

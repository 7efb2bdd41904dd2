#pragma once

#include "model/role.h"
#include "model/seat.h"

#include <cstdint>
#include <optional>

namespace fowl {

/// Everything a bird can be asked to aim at another bird.
enum class Ability : std::uint8_t {
    Kill,
    Assassinate,
    Investigate,
    Examine,
    Guard,
    Infect,
    Eat,
    // Stand-ins for a bird with no ability in a step, so that all turns look alike.
    Suspect,
    Hunch,
    Trust,
    // Asked of everyone.
    Chore,
    Vote,
};

/// The step of a sealed round in which an ability is asked for.
enum class Step : std::uint8_t {
    Order, ///< Night lap: a bird.
    Guess, ///< Night lap: a bird and a role.
    Chore, ///< Night lap: no bird, but the points from a small game.
    Clue,  ///< Clue lap: a bird, answered at once.
    Ballot,
};

constexpr Step stepOf(Ability ability)
{
    switch (ability) {
    case Ability::Kill:
    case Ability::Guard:
    case Ability::Infect:
    case Ability::Suspect:
        return Step::Order;
    case Ability::Assassinate:
    case Ability::Hunch:
        return Step::Guess;
    case Ability::Investigate:
    case Ability::Examine:
    case Ability::Eat:
    case Ability::Trust:
        return Step::Clue;
    case Ability::Chore:
        return Step::Chore;
    case Ability::Vote:
        break;
    }
    return Step::Ballot;
}

/// What a bird with no ability of its own is asked in this step.
constexpr Ability standInFor(Step step)
{
    switch (step) {
    case Step::Order:
        return Ability::Suspect;
    case Step::Guess:
        return Ability::Hunch;
    case Step::Chore:
        return Ability::Chore;
    case Step::Clue:
        return Ability::Trust;
    case Step::Ballot:
        break;
    }
    return Ability::Vote;
}

/// Whether the ability belongs to a role, as opposed to being asked of everyone.
constexpr bool isRoleAbility(Ability ability)
{
    return standInFor(stepOf(ability)) != ability;
}

inline constexpr int maxChorePoints = 10;

/// A player's answer: a bird, with a role in the guess step. No target means nobody, or a skip.
struct Pick {
    std::optional<Seat> target;
    std::optional<Role> role;
    int points = 0; ///< For a chore.

    bool operator==(const Pick &) const = default;
};

} // namespace fowl

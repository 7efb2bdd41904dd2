#pragma once

#include "model/keyed_table.h"
#include "model/short_list.h"

#include <cstdint>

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
    // The values are stored by key, and new ones go last.
    Protect,
    Track,
    Avenge,
    Silence,
    Frame,
    Recruit,
    Imitate,
    Watch, ///< The stand-in for a second pick.
    Haunt, ///< A ghost says that it will vote, by picking itself.
};

/// The step of a sealed round in which an ability is asked for.
enum class Step : std::uint8_t {
    Order, ///< Night lap: a bird.
    Guess, ///< Night lap: a bird and a role.
    Chore, ///< Night lap: no bird, but the points from a small game.
    Clue,  ///< Clue lap: a bird, answered at once.
    Ballot,
    Scheme,   ///< Night lap: a second bird.
    LastWord, ///< In public, after its owner's death.
    Haunting, ///< In public, before the ballots.
};

/// Whom an ability may be aimed at.
enum class Aim : std::uint8_t {
    Others, ///< Any other living bird.
    Living, ///< Its owner too.
    Bodies, ///< The dead that are still to be found.
    Nobody,
    Itself,
};

/// What sets an ability apart under the house rules.
enum class Manner : std::uint8_t {
    Plain,
    Harsh,       ///< It kills or converts, so a gentle night holds it back.
    KnownAtDusk, ///< Its answer does not wait for the night's orders.
};

/// What everyone may know about an ability. What it does is in the roles that have it.
struct AbilityFacts {
    Ability ability;
    std::string_view key; ///< Names it in files. Never changes.
    Step step;
    Aim aim = Aim::Others;
    Manner manner = Manner::Plain;
};

inline constexpr std::array abilityTable{
    AbilityFacts{Ability::Kill, "kill", Step::Order, Aim::Others, Manner::Harsh},
    AbilityFacts{Ability::Assassinate, "assassinate", Step::Guess, Aim::Others, Manner::Harsh},
    AbilityFacts{Ability::Investigate, "investigate", Step::Clue},
    AbilityFacts{Ability::Examine, "examine", Step::Clue, Aim::Bodies, Manner::KnownAtDusk},
    AbilityFacts{Ability::Guard, "guard", Step::Order},
    AbilityFacts{Ability::Infect, "infect", Step::Order},
    AbilityFacts{Ability::Eat, "eat", Step::Clue, Aim::Bodies},
    AbilityFacts{Ability::Suspect, "suspect", Step::Order},
    AbilityFacts{Ability::Hunch, "hunch", Step::Guess},
    AbilityFacts{Ability::Trust, "trust", Step::Clue},
    AbilityFacts{Ability::Chore, "chore", Step::Chore, Aim::Nobody},
    AbilityFacts{Ability::Vote, "vote", Step::Ballot, Aim::Living},
    AbilityFacts{Ability::Protect, "protect", Step::Order},
    AbilityFacts{Ability::Track, "track", Step::Clue},
    AbilityFacts{Ability::Avenge, "avenge", Step::LastWord},
    AbilityFacts{Ability::Silence, "silence", Step::Scheme},
    AbilityFacts{Ability::Frame, "frame", Step::Scheme},
    AbilityFacts{Ability::Recruit, "recruit", Step::Scheme, Aim::Others, Manner::Harsh},
    AbilityFacts{Ability::Imitate, "imitate", Step::Order, Aim::Bodies, Manner::Harsh},
    AbilityFacts{Ability::Watch, "watch", Step::Scheme},
    AbilityFacts{Ability::Haunt, "haunt", Step::Haunting, Aim::Itself},
};
static_assert(isInOrder(abilityTable, &AbilityFacts::ability));

constexpr const AbilityFacts &factsOf(Ability ability)
{
    return abilityTable[static_cast<std::size_t>(ability)];
}

constexpr std::optional<Ability> abilityWithKey(std::string_view key)
{
    return findByKey(abilityTable, &AbilityFacts::ability, key);
}

constexpr Step stepOf(Ability ability)
{
    return factsOf(ability).step;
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
    case Step::Scheme:
        return Ability::Watch;
    case Step::Haunting:
        return Ability::Haunt;
    case Step::LastWord:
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

/// A role's abilities, in the order it uses them in a night; at most one for each Step.
using AbilityList = ShortList<Ability, 2>;

/// Whether it is a stand-in, which changes nothing and is asked only so that turns look alike.
constexpr bool isDecoy(Ability ability)
{
    return ability == Ability::Suspect || ability == Ability::Hunch || ability == Ability::Trust ||
           ability == Ability::Watch;
}

} // namespace fowl

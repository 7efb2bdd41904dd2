#pragma once

#include "model/keyed_table.h"
#include "model/short_list.h"

#include <cstdint>

namespace fowl {

/// Everything a bird can be asked for.
enum class Ability : std::uint8_t {
    // The roles' own.
    Kill,
    Assassinate,
    Recruit,
    Silence,
    Frame,
    Guard,
    Protect,
    Infect,
    Imitate,
    Investigate,
    Examine,
    Track,
    Eat,
    Avenge,
    // Stand-ins for a bird with no ability in a step, so that all turns look alike.
    Suspect,
    Watch,
    Hunch,
    Trust,
    // Asked of everyone.
    Spot,  ///< A look for a bird in the fog.
    Alibi, ///< A place. With none, the bird tells the truth.
    Chore,
    Haunt, ///< A ghost says that it will vote, by picking itself.
    Vote,
};

/// What a turn asks for on one page.
enum class Step : std::uint8_t {
    Order,    ///< Night lap: a bird.
    Scheme,   ///< Night lap: a second bird.
    Guess,    ///< Night lap: a bird and a role.
    Chore,    ///< Night lap: no bird, but the points from a small game.
    Alibi,    ///< Night lap: a place, on the page that gives the night's answers.
    Clue,     ///< A bird, answered at once.
    LastWord, ///< In public, after its owner's death.
    Haunting, ///< In public, before the ballots.
    Ballot,
};

/// Whom an ability may be aimed at.
enum class Aim : std::uint8_t {
    Others, ///< Any other living bird.
    Living, ///< Its owner too.
    Bodies, ///< The dead that are still to be found.
    Nobody,
    Itself,
};

enum class Manner : std::uint8_t {
    Plain,
    Harsh,  ///< It kills or converts, so a gentle night holds it back.
    Decoy,  ///< It changes nothing and finds nothing.
    Common, ///< It belongs to no role.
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
    AbilityFacts{Ability::Recruit, "recruit", Step::Scheme, Aim::Others, Manner::Harsh},
    AbilityFacts{Ability::Silence, "silence", Step::Scheme},
    AbilityFacts{Ability::Frame, "frame", Step::Scheme},
    AbilityFacts{Ability::Guard, "guard", Step::Order},
    AbilityFacts{Ability::Protect, "protect", Step::Order},
    AbilityFacts{Ability::Infect, "infect", Step::Order},
    AbilityFacts{Ability::Imitate, "imitate", Step::Order, Aim::Bodies, Manner::Harsh},
    AbilityFacts{Ability::Investigate, "investigate", Step::Clue},
    AbilityFacts{Ability::Examine, "examine", Step::Clue, Aim::Bodies},
    AbilityFacts{Ability::Track, "track", Step::Clue},
    AbilityFacts{Ability::Eat, "eat", Step::Clue, Aim::Bodies},
    AbilityFacts{Ability::Avenge, "avenge", Step::LastWord},
    AbilityFacts{Ability::Suspect, "suspect", Step::Order, Aim::Others, Manner::Decoy},
    AbilityFacts{Ability::Watch, "watch", Step::Scheme, Aim::Others, Manner::Decoy},
    AbilityFacts{Ability::Hunch, "hunch", Step::Guess, Aim::Others, Manner::Decoy},
    AbilityFacts{Ability::Trust, "trust", Step::Clue, Aim::Others, Manner::Decoy},
    AbilityFacts{Ability::Spot, "spot", Step::Clue, Aim::Others, Manner::Common},
    AbilityFacts{Ability::Alibi, "alibi", Step::Alibi, Aim::Nobody, Manner::Common},
    AbilityFacts{Ability::Chore, "chore", Step::Chore, Aim::Nobody, Manner::Common},
    AbilityFacts{Ability::Haunt, "haunt", Step::Haunting, Aim::Itself, Manner::Common},
    AbilityFacts{Ability::Vote, "vote", Step::Ballot, Aim::Living, Manner::Common},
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

constexpr bool isRoleAbility(Ability ability)
{
    return factsOf(ability).manner == Manner::Plain || factsOf(ability).manner == Manner::Harsh;
}

constexpr bool isDecoy(Ability ability)
{
    return factsOf(ability).manner == Manner::Decoy;
}

/// A role's abilities, in the order it uses them in a night; at most one for each Step.
using AbilityList = ShortList<Ability, 2>;

} // namespace fowl

#pragma once

#include "model/keyed_table.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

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

/// Whom an ability may be aimed at.
enum class Aim : std::uint8_t {
    Others, ///< Any other living bird.
    Living, ///< Its owner too.
    Bodies, ///< The dead that are still to be found.
    Nobody,
};

/// What everyone may know about an ability. What it does is in the roles that have it.
struct AbilityFacts {
    Ability ability;
    std::string_view key; ///< Names it in files. Never changes.
    Step step;
    Aim aim = Aim::Others;
};

inline constexpr std::array abilityTable{
    AbilityFacts{Ability::Kill, "kill", Step::Order},
    AbilityFacts{Ability::Assassinate, "assassinate", Step::Guess},
    AbilityFacts{Ability::Investigate, "investigate", Step::Clue},
    AbilityFacts{Ability::Examine, "examine", Step::Clue, Aim::Bodies},
    AbilityFacts{Ability::Guard, "guard", Step::Order},
    AbilityFacts{Ability::Infect, "infect", Step::Order},
    AbilityFacts{Ability::Eat, "eat", Step::Clue, Aim::Bodies},
    AbilityFacts{Ability::Suspect, "suspect", Step::Order},
    AbilityFacts{Ability::Hunch, "hunch", Step::Guess},
    AbilityFacts{Ability::Trust, "trust", Step::Clue},
    AbilityFacts{Ability::Chore, "chore", Step::Chore, Aim::Nobody},
    AbilityFacts{Ability::Vote, "vote", Step::Ballot, Aim::Living},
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
class AbilityList
{
public:
    constexpr AbilityList() = default;
    constexpr AbilityList(std::initializer_list<Ability> abilities)
    {
        for (const Ability ability : abilities)
            m_abilities.at(m_size++) = ability;
    }

    constexpr const Ability *begin() const { return m_abilities.data(); }
    constexpr const Ability *end() const { return begin() + m_size; }
    constexpr bool contains(Ability ability) const
    {
        return std::find(begin(), end(), ability) != end();
    }

private:
    std::array<Ability, 2> m_abilities{};
    std::size_t m_size = 0;
};

} // namespace fowl

#pragma once

#include "model/ability.h"
#include "model/seat.h"
#include "model/status.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace fowl {

/// The value of each role is its code, which the console edition asks for.
enum class Role : std::uint8_t {
    Falcon,
    Assassin,
    Duck,
    Detective,
    Mortician,
    Goose,
    Dodo,
    Sheriff,
    Vigilante,
    Bodyguard,
    Canadian,
    Spy,
    Professional,
    Vulture,
    Pigeon,
    Doctor,
    Tracker,
    Politician,
    Avenger,
    Mimic,
    Lover,
    Silencer,
    Framer,
    Recruiter,
    Parrot,
    Cuckoo,
};

enum class Side : std::uint8_t { Geese, Ducks, Itself };

/// What everyone may know about a role. What it does is in its Bird subclass.
struct RoleFacts {
    Role role;
    std::string_view key; ///< Names the role in files, flags and art. Never changes.
    Side side;
    int cap;        ///< The most that one deck may hold.
    int nightOrder; ///< Lower acts first. The gaps are for more roles.
    int winOrder;   ///< When several have won at once, the lowest takes the game.
    AbilityList abilities;
    StatusSet traits; ///< The statuses that it is hatched with.
    int comesIn = 1;  ///< A deck holds a multiple of this.
};

// clang-format off
inline constexpr std::array roleTable{
    RoleFacts{Role::Falcon, "falcon", Side::Itself, 1, 100, 20,
              {Ability::Kill}, {Status::Predator, Status::SkipsVote}},
    RoleFacts{Role::Assassin, "assassin", Side::Ducks, maxSeats, 200, 30,
              {Ability::Assassinate, Ability::Kill}, {Status::Predator}},
    RoleFacts{Role::Duck, "duck", Side::Ducks, maxSeats, 300, 30,
              {Ability::Kill}, {Status::Predator}},
    RoleFacts{Role::Detective, "detective", Side::Geese, maxSeats, 400, 40, {Ability::Investigate}},
    RoleFacts{Role::Mortician, "mortician", Side::Geese, maxSeats, 500, 40, {Ability::Examine}},
    RoleFacts{Role::Goose, "goose", Side::Geese, maxSeats, 600, 40},
    RoleFacts{Role::Dodo, "dodo", Side::Itself, 1, 700, 10, {}, {Status::WinsByExile}},
    RoleFacts{Role::Sheriff, "sheriff", Side::Geese, maxSeats, 340, 40, {Ability::Kill}},
    RoleFacts{Role::Vigilante, "vigilante", Side::Geese, maxSeats, 360, 40, {Ability::Kill}},
    RoleFacts{Role::Bodyguard, "bodyguard", Side::Geese, maxSeats, 50, 40, {Ability::Guard}},
    RoleFacts{Role::Canadian, "canadian", Side::Geese, maxSeats, 650, 40,
              {}, {Status::NamesKiller}},
    RoleFacts{Role::Spy, "spy", Side::Ducks, maxSeats, 310, 30,
              {Ability::Kill}, {Status::Predator}},
    RoleFacts{Role::Professional, "professional", Side::Ducks, maxSeats, 320, 30,
              {Ability::Kill}, {Status::Predator, Status::LooksHarmless}},
    RoleFacts{Role::Vulture, "vulture", Side::Itself, 1, 550, 13, {Ability::Eat}},
    RoleFacts{Role::Pigeon, "pigeon", Side::Itself, 1, 380, 16, {Ability::Infect}},
    RoleFacts{Role::Doctor, "doctor", Side::Geese, maxSeats, 40, 40, {Ability::Protect}},
    RoleFacts{Role::Tracker, "tracker", Side::Geese, maxSeats, 450, 40, {Ability::Track}},
    RoleFacts{Role::Politician, "politician", Side::Geese, maxSeats, 660, 40},
    RoleFacts{Role::Avenger, "avenger", Side::Geese, maxSeats, 670, 40, {Ability::Avenge}},
    RoleFacts{Role::Mimic, "mimic", Side::Geese, maxSeats, 680, 40, {}, {Status::PassesForDuck}},
    RoleFacts{Role::Lover, "lover", Side::Geese, 2, 690, 40, {}, {}, 2},
    RoleFacts{Role::Silencer, "silencer", Side::Ducks, maxSeats, 324, 30,
              {Ability::Kill, Ability::Silence}, {Status::Predator}},
    RoleFacts{Role::Framer, "framer", Side::Ducks, maxSeats, 327, 30,
              {Ability::Kill, Ability::Frame}, {Status::Predator}},
    RoleFacts{Role::Recruiter, "recruiter", Side::Ducks, maxSeats, 250, 30,
              {Ability::Recruit, Ability::Kill}, {Status::Predator}},
    RoleFacts{Role::Parrot, "parrot", Side::Itself, 1, 390, 18, {Ability::Imitate}},
    RoleFacts{Role::Cuckoo, "cuckoo", Side::Itself, 1, 710, 11},
};
// clang-format on
static_assert(isInOrder(roleTable, &RoleFacts::role));

inline constexpr std::size_t roleCount = roleTable.size();

/// Every role, in the order of their codes.
inline constexpr auto allRoles = [] {
    std::array<Role, roleCount> roles{};
    for (std::size_t i = 0; i < roleCount; ++i)
        roles[i] = roleTable[i].role;
    return roles;
}();

constexpr int codeOf(Role role)
{
    return static_cast<int>(role);
}

constexpr const RoleFacts &factsOf(Role role)
{
    return roleTable[static_cast<std::size_t>(role)];
}

constexpr Side sideOf(Role role)
{
    return factsOf(role).side;
}

constexpr bool hasTrait(Role role, Status trait)
{
    return factsOf(role).traits.contains(trait);
}

constexpr bool hasAbility(Role role, Ability ability)
{
    return factsOf(role).abilities.contains(ability);
}

/// The seven roles of the console edition and of the mixed decks.
constexpr bool isClassic(Role role)
{
    return role <= Role::Dodo;
}

inline constexpr std::span classicRoles = std::span(allRoles).first<codeOf(Role::Dodo) + 1>();

std::optional<Role> roleWithCode(int code);
std::optional<Role> roleWithKey(std::string_view key);

/// Birds that win together, named by the role that stands for them: the goose, the duck, or a
/// role that plays for itself.
struct Team {
    Role emblem;

    bool operator==(const Team &) const = default;
};

inline constexpr Team geese{Role::Goose};
inline constexpr Team ducks{Role::Duck};

constexpr Team teamOf(Role role)
{
    if (sideOf(role) == Side::Itself)
        return {role};
    return sideOf(role) == Side::Geese ? geese : ducks;
}

} // namespace fowl

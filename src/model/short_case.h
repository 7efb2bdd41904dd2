#pragma once

#include "model/deck.h"
#include "model/setup.h"

#include <algorithm>

// When a game is a short case: two nights that take no player, and one vote.
namespace fowl {

/// The largest table that gets a short case without asking for one.
inline constexpr int largestSmallTable = 6;

/// Whether a role has its use where no player dies and there is only one vote.
constexpr bool fitsShortCase(Role role)
{
    using enum Role;
    constexpr std::array fitting{Goose,        Detective, Tracker,  Mimic, Lover, Duck,
                                 Professional, Framer,    Silencer, Dodo,  Cuckoo};
    return std::ranges::find(fitting, role) != fitting.end();
}

inline std::vector<Role> rolesNeedingFullGame(const Deck &deck)
{
    std::vector<Role> roles = deck.kinds();
    std::erase_if(roles, fitsShortCase);
    return roles;
}

/// Whether the rules call for one, if the deck allows it. Chores are a race over many nights.
constexpr bool wantsShortCase(const HouseRules &rules, int players)
{
    const bool isAskedFor = rules.length == CaseLength::ByTable ? players <= largestSmallTable
                                                                : rules.length == CaseLength::Short;
    return isAskedFor && rules.night == NightKind::Tracks && rules.gentleFirstNight &&
           !rules.chores;
}

inline bool isShortCase(const HouseRules &rules, const Deck &deck)
{
    return wantsShortCase(rules, deck.size()) && rolesNeedingFullGame(deck).empty();
}

} // namespace fowl

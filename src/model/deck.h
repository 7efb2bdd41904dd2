#pragma once

#include "model/role.h"

#include <array>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

namespace fowl {

/// How many of each role are in a game. The starting deck is public.
class Deck
{
public:
    Deck() = default;
    Deck(std::initializer_list<std::pair<Role, int>> counts);
    static Deck of(std::span<const Role> roles);

    int count(Role role) const { return m_counts[codeOf(role)]; }
    int count(Side side) const;
    /// The cards that are hatched with this trait.
    int count(Status trait) const;
    int size() const;
    void setCount(Role role, int count) { m_counts[codeOf(role)] = count; }

    /// One entry per card, in the order of the codes.
    std::vector<Role> cards() const;
    /// One entry per role that the deck holds, in the order of the codes.
    std::vector<Role> kinds() const;

    /// Who can win: the geese and the ducks if it holds any, and then each lone role.
    std::vector<Team> teams() const;

    bool operator==(const Deck &) const = default;

private:
    std::array<int, roleCount> m_counts{};
};

} // namespace fowl

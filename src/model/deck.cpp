#include "model/deck.h"

#include <numeric>

namespace fowl {

Deck::Deck(std::initializer_list<std::pair<Role, int>> counts)
{
    for (const auto &[role, cardCount] : counts)
        setCount(role, cardCount);
}

Deck Deck::of(std::span<const Role> roles)
{
    Deck deck;
    for (const Role role : roles)
        deck.setCount(role, deck.count(role) + 1);
    return deck;
}

int Deck::count(Side side) const
{
    int total = 0;
    for (const Role role : allRoles)
        total += sideOf(role) == side ? count(role) : 0;
    return total;
}

int Deck::count(Status trait) const
{
    int total = 0;
    for (const Role role : allRoles)
        total += hasTrait(role, trait) ? count(role) : 0;
    return total;
}

int Deck::size() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), 0);
}

std::vector<Role> Deck::cards() const
{
    std::vector<Role> roles;
    for (const Role role : allRoles)
        roles.insert(roles.end(), count(role), role);
    return roles;
}

std::vector<Role> Deck::kinds() const
{
    std::vector<Role> roles;
    for (const Role role : allRoles) {
        if (count(role) > 0)
            roles.push_back(role);
    }
    return roles;
}

std::vector<Team> Deck::teams() const
{
    std::vector<Team> all;
    if (count(Side::Geese) > 0)
        all.push_back(geese);
    if (count(Side::Ducks) > 0)
        all.push_back(ducks);
    for (const Role role : kinds()) {
        if (sideOf(role) == Side::Itself)
            all.push_back(teamOf(role));
    }
    return all;
}

} // namespace fowl

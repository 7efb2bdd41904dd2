#pragma once

#include "model/party.h"

#include <QStringList>

namespace fowl::test {

/// The names fill the first seats. The others are Ana, Ben, Cho, Dev, Eli, Fay, Gus, Hal, P9...
inline Party partyDealtByHand(const std::vector<Role> &roles, HouseRules rules = {},
                              const QStringList &names = {})
{
    const QStringList usual{"Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal"};
    Party party{.deck = Deck::of(roles), .dealtByHand = true, .rules = rules};
    for (Seat seat = 0; seat < std::ssize(roles); ++seat) {
        const QString name = names.value(seat, usual.value(seat, QString("P%1").arg(seat + 1)));
        party.players.push_back({name.toStdString(), roles[seat]});
    }
    return party;
}

inline Party partyDealtAtRandom(const Deck &deck, const QStringList &names = {})
{
    Party party = partyDealtByHand(deck.cards(), {}, names);
    party.dealtByHand = false;
    return party;
}

/// A duck in seat 0, and four plain geese.
inline Party smallParty(const QStringList &names = {})
{
    using enum Role;
    return partyDealtByHand({Duck, Goose, Goose, Goose, Goose}, {}, names);
}

/// Every role has a seat at one of two tables: that of the roles which kill or look, or this one,
/// of those which work on the day and on the sides.
inline std::vector<Role> dayRoles()
{
    std::vector<Role> roles;
    for (const Role role : std::span(allRoles).subspan(codeOf(Role::Doctor)))
        roles.insert(roles.end(), factsOf(role).comesIn, role);
    return roles;
}

/// The other table. Each role has the seat of its code.
inline std::vector<Role> nightRoles()
{
    return {allRoles.begin(), allRoles.begin() + codeOf(Role::Doctor)};
}

/// One of each classic role, in the seat of its code, and a second goose in seat 7.
inline Party partyOfEveryRole(NightKind night = NightKind::SealedOrders)
{
    using enum Role;
    return partyDealtByHand({Falcon, Assassin, Duck, Detective, Mortician, Goose, Dodo, Goose},
                            {.night = night});
}

} // namespace fowl::test

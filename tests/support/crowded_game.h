#pragma once

#include "support/parties.h"
#include "support/table.h"

namespace fowl::test {

/// The letter eleven times, and one more that tells the seats apart.
inline QString longestName(QChar letter, Seat seat)
{
    return QString(11, letter) + QChar(letter.unicode() - seat);
}

/// One round that puts as much on every page as it can: all roles, a large flock, every killer at
/// work, two clues, an exile, and a win for the ducks. For 12 or 20 players.
struct CrowdedGame {
    CrowdedGame(int players, QChar letter, NightKind night = NightKind::SealedOrders)
    {
        using enum Role;
        const int flock = players == 12 ? 3 : 6;
        std::vector<Role> roles{Falcon, Assassin, Detective, Mortician, Dodo};
        roles.insert(roles.end(), flock - 1, Duck);
        roles.resize(players, Goose);

        QStringList names;
        Seat victim = players;
        for (Seat seat = 0; seat < players; ++seat) {
            names << longestName(letter, seat);
            if (roles[seat] == Falcon || sideOf(roles[seat]) == Side::Ducks)
                moves.push_back({1, seat, Ability::Kill, {--victim}});
        }
        party = partyDealtByHand(roles, {.killLimit = flock, .night = night}, names);
        moves.insert(moves.end(), {{1, 1, Ability::Assassinate, {victim - 1, Goose}},
                                   {1, 2, Ability::Investigate, {4}},
                                   {1, 3, Ability::Examine, {victim}},
                                   {1, Move::everyone, Ability::Trust, {victim}},
                                   {1, Move::everyone, Ability::Vote, {3}}});
    }

    Party party;
    Moves moves;
};

} // namespace fowl::test

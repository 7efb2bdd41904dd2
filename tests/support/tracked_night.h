#pragma once

#include "model/style.h"
#include "support/parties.h"
#include "support/table.h"

namespace fowl::test {

inline Party partyWithTracks(const std::vector<Role> &roles, const QStringList &names = {})
{
    return partyDealtByHand(roles, forNewGame(withStyle({}, Style::Party)), names);
}

/// Plays a night with tracks through the controller, up to the gathering before dawn. The seats
/// take turns at the places for their alibis, whatever the truth.
inline void playTrackedNight(Table &table, const QMap<Seat, Seat> &kills = {})
{
    GameController &game = table.game();
    while (game.table().stage == Stage::Night) {
        table.clock().advance(std::chrono::seconds(10));
        if (!game.screen().card) {
            game.open();
            continue;
        }
        const SeatView card = game.screen().card->view;
        Pick pick;
        if (card.question->ability == Ability::Alibi)
            pick.place = allPlaces.at(card.seat % game.table().rules.weather->places);
        else if (card.question->ability == Ability::Kill && kills.contains(card.seat))
            pick.target = kills[card.seat];
        game.answer(pick);
    }
    Table::settle();
}

} // namespace fowl::test

#include "model/hindsight.h"

#include <algorithm>

namespace fowl {

std::span<const Deed> deedsOf(const Revelation &game, int round)
{
    return {std::ranges::lower_bound(game.deeds, round, {}, &Deed::round),
            std::ranges::upper_bound(game.deeds, round, {}, &Deed::round)};
}

Role roleOf(const Revelation &game, Seat seat, int round)
{
    Role role = game.deal[seat];
    for (const Change &change : game.changes) {
        const auto *taken = std::get_if<Role>(&change.to);
        if (taken && change.seat == seat && change.round <= round)
            role = *taken;
    }
    return role;
}

SeatSet deadByDay(const Revelation &game, int round)
{
    SeatSet dead;
    int now = 0;
    for (const Event &event : game.log) {
        if (const auto *began = std::get_if<RoundBegan>(&event))
            now = began->round;
        if (now > round || (now == round && std::holds_alternative<VoteHeld>(event)))
            break;
        const std::optional<Seat> casualty = casualtyOf(event);
        if (casualty && !std::holds_alternative<PlayerLeft>(event))
            dead.insert(*casualty);
    }
    return dead;
}

const Death &deathOf(const Revelation &game, Seat victim)
{
    return *std::ranges::find(game.deaths, victim, &Death::victim);
}

} // namespace fowl

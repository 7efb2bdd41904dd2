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

bool hasTurned(const Revelation &game, const Deed &deed)
{
    const bool isRecruit = deed.ability == Ability::Recruit;
    return std::ranges::any_of(game.changes, [&](const Change &change) {
        return std::holds_alternative<Role>(change.to) &&
               change.seat == (isRecruit ? *deed.pick.target : deed.actor) &&
               change.round == deed.round + (isRecruit ? 1 : 0);
    });
}

std::optional<Place> falseAlibiOf(const Revelation &game, Seat seat, int round)
{
    for (const AlibisGiven &alibis : eventsOfKind<AlibisGiven>(game.eventsOf(round))) {
        const std::optional<Place> said = alibis.places.placeOf(seat);
        if (said != game.nights[round - 1].places.placeOf(seat))
            return said;
    }
    return std::nullopt;
}

SeatSet killersOf(const Revelation &game, int round)
{
    SeatSet killers;
    if (!game.nights.empty() && game.nights[round - 1].elderKiller)
        killers.insert(*game.nights[round - 1].elderKiller);
    for (const Death &death : game.deaths) {
        if (death.round == round && death.killer && death.demise != Demise::Revenge)
            killers.insert(*death.killer);
    }
    return killers;
}

bool breaksAlibi(const Revelation &game, const Deed &deed)
{
    return deed.result.effect == Effect::Seen && falseAlibiOf(game, *deed.pick.target, deed.round);
}

SeatSet liarsWhoGotAway(const Revelation &game, int round)
{
    SeatSet liars;
    for (const VoteHeld &vote : eventsOfKind<VoteHeld>(game.eventsOf(round))) {
        for (const Seat killer : killersOf(game, round) - deadByDay(game, round) - game.departed) {
            if (killer != vote.exiled && falseAlibiOf(game, killer, round))
                liars.insert(killer);
        }
    }
    return liars;
}

const Death &deathOf(const Revelation &game, Seat victim)
{
    return *std::ranges::find(game.deaths, victim, &Death::victim);
}

} // namespace fowl

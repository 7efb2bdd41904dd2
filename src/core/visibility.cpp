#include "core/visibility.h"

#include "core/chores.h"

namespace fowl {

PublicView publicView(const Game &game)
{
    return {
        .deck = Deck::of(game.setup().roles),
        .rules = game.setup().rules,
        .round = game.round(),
        .stage = game.question().stage,
        .living = game.birds().living(),
        .holder = game.question().seat,
        .waiting = game.goesBySeat() ? game.waiting() : SeatSet{},
        .cardOpenings = game.cardOpenings(),
        .hasClueLap = game.plan().hasClueLap(),
        .log = game.log(),
        .index = game.index(),
    };
}

SeatView seatView(const Game &game, Seat seat)
{
    const BirdList &birds = game.birds();
    SeatView view{.seat = seat,
                  .role = birds[seat].role(),
                  .attemptsLeft = birds[seat].attemptsLeft(),
                  .stillNeeded = birds[seat].stillNeeded(birds)};
    if (game.question().seat == seat)
        view.question = game.question();

    if (const Role dealt = game.setup().roles[seat]; dealt != view.role)
        view.dealtRole = dealt;

    SeatSet flock;
    for (const Seat other : birds.all().without(seat)) {
        if (const std::optional<Role> role = birds[other].looksTo(birds[seat])) {
            view.flock.push_back({other, *role});
            flock.insert(other);
        }
    }

    for (const Deed &deed : game.deeds()) {
        if (deed.actor == seat) {
            view.deeds.push_back(deed);
        } else if (flock.contains(deed.actor) && isRoleAbility(deed.ability)) {
            view.flockOrders.push_back(deed);
            view.flockOrders.back().result = {deed.pick.target ? Effect::Sealed : Effect::Passed};
        }
    }
    return view;
}

std::optional<Revelation> revelation(const Game &game)
{
    if (!game.isOver())
        return std::nullopt;
    Revelation all{.winner = game.winner(),
                   .roles = game.birds().roles(),
                   .predators = game.birds().predators(),
                   .deeds = game.deeds(),
                   .log = game.log(),
                   .index = game.index(),
                   .deal = game.setup().roles,
                   .changes = game.changes()};
    if (game.setup().rules.chores)
        all.chores = choreBar(game.birds(), game.deeds());
    return all;
}

} // namespace fowl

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

    const SeatSet allDucks = birds.on(Side::Ducks);
    const SeatSet flock = allDucks.contains(seat) ? allDucks.without(seat) : SeatSet{};
    for (const Seat mate : flock)
        view.flock.push_back({mate, birds[mate].role()});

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
    Revelation all{game.winner(), game.setup().roles, game.birds().predators(), game.deeds(),
                   game.log()};
    if (game.setup().rules.chores)
        all.chores = choreBar(game.birds(), game.deeds());
    return all;
}

} // namespace fowl

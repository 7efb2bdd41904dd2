#include "core/visibility.h"

#include "core/chores.h"
#include "core/signs.h"

namespace fowl {

PublicView publicView(const Game &game)
{
    // A silence is the silencer's secret until dawn has told of it.
    SeatSet silenced;
    for (const Event &event : game.index().eventsOf(game.round(), game.log())) {
        if (const auto *named = std::get_if<Silenced>(&event))
            silenced.insert(named->seat);
    }
    const SeatSet living = game.birds().living();
    return {
        .deck = Deck::of(game.setup().roles),
        .rules = game.setup().rules,
        .round = game.round(),
        .stage = game.question().stage,
        .living = living,
        .holder = game.question().seat,
        .waiting = game.goesBySeat() && game.question().seat ? game.waiting() : SeatSet{},
        .cardOpenings = game.cardOpenings(),
        .hasClueLap = game.plan().hasClueLap(),
        .log = game.log(),
        .index = game.index(),
        .hasSigns = game.plan().hasSigns(),
        .ghosts = game.ghosts(),
        .ghostBallots = game.seatsIn(Cast::GhostsWithBallot),
        .silenced = silenced & living,
        .voters = (living - silenced) | (game.seatsIn(Cast::Voters) - living),
        .targets = game.question().isPublic ? game.question().targets : SeatSet{},
        .retakeable = game.retakeable(),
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

    view.mark = birds[seat].mark();

    // A role or an order would tell the real ducks from a bird that only passes for one.
    view.isFlockVeiled = sideOf(view.role) == Side::Ducks &&
                         Deck::of(game.setup().roles).count(Status::PassesForDuck) > 0;
    SeatSet flock;
    for (const Seat other : birds.all().without(seat)) {
        if (const std::optional<Role> role = birds[other].looksTo(birds[seat])) {
            view.flock.push_back({other, view.isFlockVeiled ? ducks.emblem : *role});
            if (!view.isFlockVeiled)
                flock.insert(other);
        }
    }

    for (const Deed &deed : game.deeds()) {
        if (deed.actor == seat) {
            view.deeds.push_back(deed);
            if (stepOf(deed.ability) == Step::Clue && deed.result.effect == Effect::Sealed)
                view.signForYes = Signs(game.setup().seed, deed.round).forYes(seat);
        } else if (flock.contains(deed.actor) && isRoleAbility(deed.ability)) {
            view.flockOrders.push_back(deed);
            view.flockOrders.back().result = {deed.pick.target ? Effect::Sealed : Effect::Passed};
        }
    }
    return view;
}

ModeratorView moderatorView(const Game &game)
{
    ModeratorView view{.table = publicView(game)};
    for (const Seat seat : game.birds().all())
        view.seats.push_back(seatView(game, seat));
    for (std::size_t status = 0; status < statusCount; ++status)
        view.statuses[status] = game.birds().with(static_cast<Status>(status));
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

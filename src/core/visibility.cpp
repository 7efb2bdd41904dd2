#include "core/visibility.h"

#include "core/chores.h"
#include "core/signs.h"

namespace fowl {

namespace {

/// `flock` is the birds whose killing the seat is told of.
void addNights(SeatView &view, const Game &game, SeatSet flock)
{
    int round = 0;
    for (const Whereabouts &night : game.nights()) {
        const std::optional<Place> place = night.places.placeOf(view.seat);
        if (!place)
            return; // It is dead.
        OwnNight &own = view.nights.emplace_back(OwnNight{++round, *place});
        if (night.hunters.contains(view.seat))
            own.company = night.places.companyOf(view.seat);
        if (night.elderKiller == view.seat || flock.contains(night.elderKiller.value_or(-1)))
            own.elderKiller = night.elderKiller;
    }
    if (round == 0 || !view.nights.back().company || view.nights.back().elderKiller)
        return;
    const PondMap &tonight = game.nights().back().places;
    for (Flockmate &mate : view.flock) {
        if (tonight.placeOf(mate.seat))
            mate.company = tonight.companyOf(mate.seat);
    }
}

} // namespace

PublicView publicView(const Game &game)
{
    // A silence is the silencer's secret until dawn has told of it.
    SeatSet silenced;
    for (const Event &event : game.index().eventsOf(game.round(), game.log())) {
        if (const auto *named = std::get_if<Silenced>(&event))
            silenced.insert(named->seat);
    }
    const SeatSet living = game.seemAlive();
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
        .isGentle = game.isGentle(),
        .isVoteAhead = game.isVoteAhead(),
        .maySkip = game.plan().allowsSkips(),
        .isDecided = game.isDecided(),
        .departed = game.birds().with(Status::HasLeft),
        .ghosts = game.ghosts(),
        .ghostBallots = game.seatsIn(Cast::GhostsWithBallot),
        .silenced = silenced & living,
        .voters = (living - silenced) | (game.seatsIn(Cast::Voters) - living),
        .candidates = game.candidates(),
        .targets = game.question().isPublic() ? game.question().targets : SeatSet{},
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

    view.mark = birds[seat].mark();

    // A role or an order would tell the real ducks from a bird that only passes for one.
    view.isFlockVeiled = sideOf(view.role) == Side::Ducks && game.isFlockVeiled();
    SeatSet flock;
    for (const Seat other : birds.all().without(seat)) {
        if (const std::optional<Role> role = birds[other].looksTo(birds[seat])) {
            view.flock.push_back({other, view.isFlockVeiled ? ducks.emblem : *role});
            if (!view.isFlockVeiled)
                flock.insert(other);
        }
    }

    addNights(view, game, flock);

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
    ModeratorView view;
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
                   .deal = game.setup().roles,
                   .roles = game.birds().roles(),
                   .predators = game.birds().predators(),
                   .departed = game.birds().with(Status::HasLeft),
                   .changes = game.changes(),
                   .deeds = game.deeds(),
                   .deaths = game.deaths(),
                   .nights = game.nights(),
                   .log = game.log(),
                   .index = game.index()};
    if (game.setup().rules.chores)
        all.chores = choreBar(game.birds(), game.deeds());
    return all;
}

} // namespace fowl

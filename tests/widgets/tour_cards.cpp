#include "model/style.h"
#include "support/parties.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

Party trackedParty(const std::vector<Role> &roles)
{
    return partyDealtByHand(roles, withStyle({}, Style::Party));
}

void tourTracks(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(
        tour.seat(trackedParty({Goose, Duck, Duck, Detective, Goose, Goose, Goose})));
    table.pressMainButton();
    tour.visit("your card");
    table.pick({1});
    tour.arrive("look");
    table.proceed();
    tour.visit("answer and alibi");
    table.playUntil(Stage::Night, {}, 1);
    table.proceed();
    table.pick({3});
    tour.arrive("duck's first night");
    table.proceed();
    table.pick({.place = Place::Jetty});
    tour.arrive("duck's first alibi");
    const Moves moves{{1, Move::everyone, Ability::Spot, {0}}, {1, 3, Ability::Investigate, {1}}};
    table.playUntil(Stage::Discussion, moves);
    table.game().offerSecondLook(3);
    table.proceed();
    tour.arrive("second look at a clue");
    table.proceed();
    table.playUntil(Stage::Night, {}, 1);
    table.proceed();
    table.pick({2});
    tour.arrive("kill aimed at the flock");
    table.pick({4});
    table.proceed();
    table.pick({});
    tour.arrive("killer's alibi");
}

void tourSecondPick(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(
        tour.seat(trackedParty({Tracker, Assassin, Silencer, Mortician, Doctor, Lover, Lover,
                                Parrot, Cuckoo, Mimic, Goose, Goose})));
    table.proceed();
    table.pick({1});
    table.proceed();
    table.pick({2, Silencer});
    tour.arrive("second look through the fog");
    table.proceed();
    tour.arrive("two answers");
}

void tourSigns(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(
        tour.seat(partyDealtByHand({Detective, Duck, Goose, Goose}, {.night = NightKind::Signs})));
    table.proceed();
    table.pick({1});
    table.proceed();
    tour.arrive("signs of an old game");
}

void tourModerator(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(tour.seat(partyDealtByHand({Assassin, Detective, Bodyguard, Goose, Goose},
                                                  withStyle({}, Style::Moderator))));
    table.playUntil(Stage::Night);
    tour.arrive("moderator's cover");
    table.proceed();
    table.proceed();
    table.pick({1});
    table.proceed();
    table.pick({3});
    tour.arrive("moderator's call");
}

const bool hasCardLegs =
    Tour::addLeg("tracks", tourTracks) && Tour::addLeg("second pick", tourSecondPick) &&
    Tour::addLeg("signs", tourSigns) && Tour::addLeg("moderator", tourModerator);

} // namespace

} // namespace fowl::test

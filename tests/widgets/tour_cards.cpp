#include "model/style.h"
#include "support/parties.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

void tourSigns(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(tour.seat(
        partyDealtByHand({Detective, Duck, Duck, Goose, Goose}, withStyle({}, Style::Party))));
    table.pressMainButton();
    tour.visit("your card");
    table.pick({1});
    table.proceed();
    tour.arrive("signs");
    table.proceed();
    table.proceed();
    table.pick({2});
    tour.arrive("card with a pick at the flock");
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
    Tour::addLeg("signs", tourSigns) && Tour::addLeg("moderator", tourModerator);

} // namespace

} // namespace fowl::test

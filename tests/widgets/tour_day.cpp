#include "model/style.h"
#include "support/parties.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

void tourPartyDay(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    const HouseRules rules = withStyle({}, Style::Party);
    Party party =
        partyDealtByHand({Silencer, Avenger, Detective, Goose, Goose, Goose, Goose}, rules);
    party.rules.gentleFirstNight = false;
    table.game().start(tour.seat(party));
    table.stopAtGatherings();
    table.playUntil(Stage::Dawn, {{1, 0, Ability::Kill, {1}}, {1, 0, Ability::Silence, {3}}});
    tour.arrive("gathering");
    table.proceed();
    tour.arrive("dawn with news");
    table.proceed();
    table.click("seat4");
    tour.arrive("last word");
    table.proceed();
    tour.arrive("aftermath");
    table.playUntil(Stage::Ghosts);
    table.unlock();
    tour.visit("get ready to point");
    table.click("seat5");
    table.click("voter4");
    table.click("voter5");
    tour.visit("a ghost points");

    party.rules.pointing = false;
    party.players.resize(4);
    table.game().start(party);
    table.playUntil(Stage::Ghosts, {{1, 0, Ability::Kill, {3}}});
    table.click("seat3");
    tour.arrive("ghosts");
}

const bool hasPartyDayLeg = Tour::addLeg("party day", tourPartyDay);

} // namespace

} // namespace fowl::test

#include "model/style.h"
#include "support/parties.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/title/lobby.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

Party trackedParty(const std::vector<Role> &roles)
{
    return partyDealtByHand(roles, withStyle({}, Style::Party));
}

/// Each briefing leaves out what those before it have taught.
void tourBriefing(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    HouseRules classic = withStyle({}, Style::Classic);
    classic.chores = true;
    std::set<std::string> taught;
    for (const Party &party :
         {trackedParty({Duck, Duck, Detective, Goose, Goose, Goose, Goose}),
          trackedParty({Duck, Goose, Goose}),
          partyDealtByHand({Duck, Falcon, Doctor, Dodo, Spy, Goose, Goose, Goose}, classic),
          partyDealtByHand({allRoles.begin(), allRoles.begin() + maxPartySize},
                           withStyle({}, Style::Moderator))}) {
        auto *page = new BriefingPage(Context(table.services()), party, taught);
        QObject::connect(page, &BriefingPage::accepted, page,
                         [&taught](const std::set<std::string> &now) { taught = now; });
        emit table.window().findChild<Lobby *>()->pageMade(page);
        Table::settle();
        for (; table.sees("picture"); table.click("nextButton"))
            tour.visit(
                QString("lesson %1 for %2").arg(table.text("countLabel")[0]).arg(party.size()));
        if (table.sees("practiceLabel")) {
            tour.visit("practice card");
            table.click("gotItButton");
            table.click("seat1");
            tour.visit("practice look");
            table.click("doneButton");
            tour.visit("practice alibi");
            for (const char *button : {"place1", "doneButton"})
                table.click(button);
            tour.visit("practice outcome");
            table.click("nextButton");
        }
        tour.visit(QString("deck for %1").arg(party.size()));
        table.click("beginButton");
    }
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
    table.pressMainButton();
    tour.visit("a duck's card");
    table.pick({3});
    tour.visit("duck's first night");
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
    table.game().start(tour.seat(partyDealtByHand({Assassin, Detective, Duck, Goose, Goose, Goose},
                                                  withStyle({}, Style::Moderator))));
    table.playUntil(Stage::Night);
    tour.arrive("moderator's cover");
    table.proceed();
    table.pick({3});
    tour.arrive("moderator's call of the flock");
    table.proceed();
    tour.arrive("moderator's call of the assassin");
    table.step();
    table.step({{1, 1, Ability::Investigate, {0}}});
    tour.arrive("moderator's answer");
}

const bool hasCardLegs =
    Tour::addLeg("briefing", tourBriefing) && Tour::addLeg("tracks", tourTracks) &&
    Tour::addLeg("second pick", tourSecondPick) && Tour::addLeg("signs", tourSigns) &&
    Tour::addLeg("moderator", tourModerator);

} // namespace

} // namespace fowl::test

#include "support/parties.h"
#include "text/names.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

void tourTitle(Tour &tour)
{
    Table &table = tour.table();
    tour.visit("home");
    for (const char *button : {"helpButton", "role2", "savedButton"})
        tour.visitDialog(button);

    table.game().start(tour.seat(smallParty()));
    Table::settle();
    table.clickInMenu("menuButton", "homeAction");
    table.press(Qt::Key_Tab);
    table.press(Qt::Key_Space);
    tour.visit("home, with a game to resume");
    table.click("savedButton");
    tour.visit("saved games");
}

void tourSetup(Tour &tour)
{
    Table &table = tour.table();
    QStringList names = Names::of(tour.seat(partyOfEveryRole()));
    const QString last = names.takeLast();
    table.click("playButton");
    tour.visit("empty setup");
    table.addPlayers({names.join(", ")});
    table.click("takeButton");
    table.addPlayers({names.first()});
    table.click("moreRulesButton");
    table.select("dealBox", 1);
    tour.visit("setup by hand, with a refused name");
    table.select("dealBox", 0);
    table.click("moreRulesButton");
    table.type("newNameEdit", last);
    tour.visit("setup");
    for (const char *button : {"groupButton", "moreRolesButton", "moreDecksButton"}) {
        table.click(button);
        tour.visit(QString("setup, after ") + button);
    }
    table.click("startButton");
    tour.visit("briefing");
}

void tourRematch(Tour &tour)
{
    Table &table = tour.table();
    table.game().start(tour.seat(smallParty()));
    for (const Seat seat : {1, 0})
        table.game().removePlayer(seat);
    Table::settle();
    table.playUntil(Stage::Over);
    table.click("againButton");
    tour.visit("rematch");
}

void tourCasebook(Tour &tour)
{
    Table &table = tour.table();
    table.click("soloButton");
    for (const char *button : {"case1", "case15", "freeButton", "rolesButton"}) {
        table.click(button);
        tour.visit(QString("playing alone, after ") + button);
    }
    for (const char *button : {"casesButton", "case1", "startButton", "beginButton"})
        table.click(button);
    table.playUntil(Stage::Over);
    tour.visit("the end of a case");
}

const bool hasLobbyLegs = Tour::addLeg("title", tourTitle) && Tour::addLeg("setup", tourSetup) &&
                          Tour::addLeg("rematch", tourRematch) &&
                          Tour::addLeg("casebook", tourCasebook);

} // namespace

} // namespace fowl::test

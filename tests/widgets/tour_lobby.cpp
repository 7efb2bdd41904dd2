#include "support/parties.h"
#include "text/names.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/score_dialog.h"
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

void tourArcade(Tour &tour)
{
    Table &table = tour.table();
    for (const ArcadeGame &game : ArcadeGame::all()) {
        table.click(game.key + "Button");
        tour.visit(game.key);
        table.press(Qt::Key_Escape);
        tour.visit("paused " + game.key);
        table.click("leaveButton");
    }
    table.click("snakeButton");
    table.click("puzzlesButton");
    tour.visit("snake puzzle");
    table.click("arcadeButton");
    tour.visit("snake arena");
    table.press(Qt::Key_Up);
    for (int moves = 0; moves < 100 && !table.shows<ScoreDialog>(); ++moves)
        table.clock().advance(std::chrono::milliseconds(200)); // into the bank
    table.clock().advance(ScoreDialog::keysIgnoredFor);
    Table::settle();
    tour.visit("score");
}

void tourSetup(Tour &tour)
{
    Table &table = tour.table();
    QStringList names = Names::of(tour.seat(partyOfEveryRole()));
    const QString last = names.takeLast();
    table.click("playButton");
    tour.visit("empty setup");
    table.addPlayers({names.join(", "), names.first()});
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

const bool hasLobbyLegs = Tour::addLeg("title", tourTitle) && Tour::addLeg("arcade", tourArcade) &&
                          Tour::addLeg("setup", tourSetup) && Tour::addLeg("rematch", tourRematch);

} // namespace

} // namespace fowl::test

#include "support/parties.h"
#include "support/rosters.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/arcade/typing/rain_page.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

void runToTheResult(Table &table)
{
    for (int seconds = 0; seconds < 100 && !table.shows<ScoreDialog>(); ++seconds)
        table.clock().advance(std::chrono::seconds(1));
    table.clock().advance(ScoreDialog::keysIgnoredFor);
    Table::settle();
}

void tourWordRain(Tour &tour)
{
    Table &table = tour.table();
    table.click("typingButton");
    tour.visit("typing modes");
    table.click("helpButton");
    tour.visit("typing help");
    table.press(Qt::Key_Escape);
    table.click("sprintTile");
    table.click("startButton");
    tour.visit("typing");

    // Three words go wrong at their second letter, and the next is caught.
    const RainGame &rain = dynamic_cast<RainPage &>(*table.window().page()).game();
    for (std::size_t index = 0; index < 4; ++index) {
        const QString word = QString::fromStdU16String(rain.words().at(index).text);
        table.type("wordEdit", index < 3 ? word.left(1) + '?' : word);
        table.press(Qt::Key_Return);
    }
    table.press(Qt::Key_Escape);
    tour.visit("paused typing");
    table.click("resumeButton");
    runToTheResult(table);
    tour.visit("score");
}

void tourSnake(Tour &tour)
{
    Table &table = tour.table();
    setTable(table.services().rosters, tour.seat(smallParty()));
    for (const char *button : {"snakeButton", "startButton"})
        table.click(button);
    tour.visit("snake puzzle");
    table.press(Qt::Key_Escape);
    for (const char *button : {"modesButton", "arcadeTile", "fourPlayersButton", "computer2Button"})
        table.click(button);
    table.select("pondBox", 9);
    table.select("roundsBox", 3);
    tour.visit("snake modes");
    table.click("startButton");
    tour.visit("snake arena");

    table.press(Qt::Key_Escape);
    for (const char *button : {"modesButton", "trailTile", "tournamentButton"})
        table.click(button);
    tour.visit("tournament entry");
    table.click("beginButton");
    for (int turn = 0; turn < 3; ++turn) {
        if (turn == 2)
            tour.visit("tournament ready");
        table.click("readyButton");
        table.clock().advance(std::chrono::seconds(12 + turn));
        if (turn == 2)
            tour.visit("snake");
        table.press(Qt::Key_Up);
        table.click("onwardButton");
    }
    while (table.sees("passButton"))
        table.click("passButton");
    tour.visit("tournament podium");
}

const bool hasArcadeLegs = Tour::addLeg("typing", tourWordRain) && Tour::addLeg("snake", tourSnake);

} // namespace

} // namespace fowl::test

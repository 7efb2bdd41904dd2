#include "arcade/snake/ponds.h"
#include "arcade/snake/solver.h"
#include "arcade/typing/keystrokes.h"
#include "shots.h"
#include "support/snake_pilot.h"
#include "widgets/arcade/rain_table.h"
#include "widgets/arcade/snake/trail_view.h"

#include <QTest>

namespace fowl::test {

void shootSnake(Language language, const QDir &folder)
{
    Table table(language);
    table.click("snakeButton");
    table.click("trailTile");
    table.click("startButton");
    for (const char letter : std::string_view("ddsaasdddwds"))
        table.press(QTest::asciiToKey(letter));
    saveScreen(table.window(), folder.filePath("snake-trail.png"));

    table.click("puzzlesButton");
    table.click("side7Button");
    const auto moves = snake::solve(table.find<snake::TrailView>("puzzleBoard").trail());
    for (std::size_t index = 0; index < moves->size() / 2; ++index)
        table.press(arrowFor((*moves)[index]));
    table.click("hintButton");
    saveScreen(table.window(), folder.filePath("snake-puzzle.png"));

    table.press(Qt::Key_Escape);
    table.click("modesButton");
    table.click("arcadeTile");
    for (const char *button : {"fourPlayers", "computer0", "computer1", "computer2", "computer3"})
        table.click(QString(button) + "Button");
    table.select("pondBox", static_cast<int>(snake::Pond::Fort));
    table.select("roundsBox", 2);
    table.click("startButton");
    table.clock().advance(std::chrono::seconds(30));
    saveScreen(table.window(), folder.filePath("snake-arcade.png"));

    table.press(Qt::Key_Escape);
    for (const char *button : {"modesButton", "trailTile", "tournamentButton"})
        table.click(button);
    table.type("newNameEdit",
               language == Language::Korean ? "민준, 수아, 하늘, 서연" : "Ana, Ben, Cho, Dev");
    for (const char *button : {"addButton", "takeButton", "beginButton"})
        table.click(button);
    for (const std::string_view letters :
         {"ddddsaaaasdw", "ddddsaaaasddddsaaaasdddd", "dssaw", "ssssdddwwwwaasw"}) {
        table.click("readyButton");
        for (const char letter : letters) {
            table.clock().advance(std::chrono::milliseconds(400));
            table.press(QTest::asciiToKey(letter));
        }
        table.click("onwardButton");
    }
    saveScreen(table.window(), folder.filePath("tournament.png"));
}

void shootWordRain(Language language, const QDir &folder)
{
    RainTable table(language);
    if (language == Language::English)
        table.select("wordsBox", 1);
    table.preferences().setReducesMotion(false);
    for (int word = 0; word < 4; ++word) {
        table.play(std::chrono::milliseconds(word == 0 ? 6500 : 1100));
        table.enterWord(table.oldestWord());
    }
    // In Korean, one syllable and the first consonant of the next.
    const QString next = table.oldestWord();
    if (const auto second = SyllableKeys::of(next.toStdU16String()[1]))
        table.sendInput(next.left(1), QChar(second->lead[0]));
    else
        table.sendInput(next.left(3));
    table.play(std::chrono::milliseconds(250));
    saveScreen(table.window(), folder.filePath("word-rain.png"));
}

} // namespace fowl::test

// Plays one fixed game in each language, and saves its pages under <folder>/en and <folder>/ko.

#include "arcade/snake/ponds.h"
#include "arcade/snake/solver.h"
#include "arcade/typing/keystrokes.h"
#include "controller/balance_meter.h"
#include "controller/party_editor.h"
#include "model/proposed_deck.h"
#include "support/parties.h"
#include "support/snake_pilot.h"
#include "support/table.h"
#include "widgets/arcade/rain_table.h"
#include "widgets/arcade/snake/trail_view.h"

#include <QApplication>
#include <QDir>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTest>

#include <cstdio>
#include <stdexcept>

namespace fowl::test {

namespace {

void saveScreen(const Table &table, const QString &file)
{
    Table::settle();
    if (!table.window().grab().save(file))
        throw std::runtime_error("cannot write " + file.toStdString());
}

void shootGame(Language language, const QDir &folder)
{
    using enum Ability;
    using enum Role;
    const QStringList names =
        language == Language::Korean
            ? QStringList{"민준", "수아", "하늘", "서연", "도윤", "지우", "예린", "태오"}
            : QStringList{"Ana", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hugo"};
    const auto shoot = [&folder](const Table &table, const QString &name) {
        saveScreen(table, folder.filePath(name + ".png"));
    };

    {
        // The setup as most groups leave it. The game below is dealt by hand, to follow a script.
        Table table(language);
        shoot(table, "home");
        table.click("playButton");
        table.addPlayers(names);
        table.clock().advance(BalanceMeter::settleTime);
        const auto hasAllGames = [&table] {
            return table.text("methodLabel").contains(QString::number(BalanceMeter::gamesWanted));
        };
        if (!QTest::qWaitFor(hasAllGames, 120'000))
            throw std::runtime_error("the balance meter does not finish");
        shoot(table, "setup");
    }

    const Moves moves{
        {1, 1, Kill, {5}}, {1, 2, Investigate, {1}},
        {1, 1, Vote, {2}}, {1, 3, Vote, {2}},
        {1, 6, Vote, {}},  {1, Move::everyone, Vote, {1}},
        {2, 3, Kill, {2}}, {2, Move::everyone, Vote, {3}},
    };
    Table table(language);
    table.start(partyDealtByHand({Goose, Assassin, Detective, Duck, Mortician, Goose, Dodo, Goose},
                                 {}, names));
    table.playUntil(Stage::Night, moves, 3);
    table.unlock();
    shoot(table, "cover");
    table.proceed();
    table.pick({5});
    table.unlock();
    shoot(table, "card");
    for (const auto &[stage, name] :
         {std::pair(Stage::Dawn, "dawn"), {Stage::Verdict, "verdict"}, {Stage::Over, "results"}}) {
        table.playUntil(stage, moves);
        table.unlock();
        shoot(table, name);
    }
}

/// One person, a detective with a catch, among seven bots.
void shootBots(Language language, const QDir &folder)
{
    using enum Role;
    Table table(language);
    PartyEditor editor;
    editor.addPlayer(language == Language::Korean ? "민준" : "Ana");
    editor.addBots(7);
    editor.setDealtByHand(true);
    Seat seat = 0;
    for (const Role role : {Detective, Goose, Duck, Goose, Mortician, Duck, Goose, Goose})
        editor.assignRole(seat++, role);
    do { // until the ducks spare the person
        table.game().start(editor.party());
        Table::settle();
        table.playUntil(Stage::Dawn);
    } while (table.game().playsItself());
    table.playUntil(Stage::Discussion, {{1, 0, Ability::Investigate, {2}}});
    table.game().say({0, {Remark::Claim, {.role = Detective}}});
    table.game().say({0, {Remark::FoundKiller, {2}}});
    table.clock().advance(10 * GameController::talkPace);
    saveScreen(table, folder.filePath("discussion.png"));
}

void shootSnake(Language language, const QDir &folder)
{
    Table table(language);
    table.click("snakeButton");
    table.click("startButton");
    for (const char letter : std::string_view("ddsaasdddwds"))
        table.press(QTest::asciiToKey(letter));
    saveScreen(table, folder.filePath("snake-trail.png"));

    table.click("puzzlesButton");
    table.click("side7Button");
    const auto moves = snake::solve(table.find<snake::TrailView>("puzzleBoard").trail());
    for (std::size_t index = 0; index < moves->size() / 2; ++index)
        table.press(arrowFor((*moves)[index]));
    table.click("hintButton");
    saveScreen(table, folder.filePath("snake-puzzle.png"));

    table.press(Qt::Key_Escape);
    table.click("modesButton");
    table.click("arcadeTile");
    for (const char *button : {"fourPlayers", "computer0", "computer1", "computer2", "computer3"})
        table.click(QString(button) + "Button");
    table.select("pondBox", static_cast<int>(snake::Pond::Fort));
    table.select("roundsBox", 2);
    table.click("startButton");
    table.clock().advance(std::chrono::seconds(30));
    saveScreen(table, folder.filePath("snake-arcade.png"));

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
    saveScreen(table, folder.filePath("tournament.png"));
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
    saveScreen(table, folder.filePath("word-rain.png"));
}

} // namespace

} // namespace fowl::test

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    if (argc != 2)
        throw std::runtime_error("give the folder to write to");
    for (const auto language : {fowl::Language::English, fowl::Language::Korean}) {
        const QDir folder(QApplication::arguments().at(1) + '/' + fowl::codeOf(language));
        folder.mkpath(".");
        fowl::test::shootGame(language, folder);
        fowl::test::shootWordRain(language, folder);
        fowl::test::shootBots(language, folder);
        fowl::test::shootSnake(language, folder);
    }
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "screenshots: %s\n", error.what());
    return 1;
}

#include "arcade/snake/solver.h"
#include "support/snake_pilot.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/arcade/snake/arena_view.h"
#include "widgets/arcade/snake/puzzle_board.h"
#include "widgets/arcade/snake/snake_page.h"
#include "widgets/kit/fit_label.h"
#include "widgets/title/home_page.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPushButton>

namespace fowl::test {

using namespace std::chrono_literals;

/// The program, with Snake open and these buttons clicked.
class SnakeTable : public Table
{
public:
    explicit SnakeTable(const QStringList &buttons = {}, Language language = Language::English)
        : Table(language)
    {
        click("snakeButton");
        click("trailTile");
        click("startButton");
        for (const QString &button : buttons)
            click(button + "Button");
    }

    const snake::Trail &trail() const { return find<snake::TrailView>("trailView").trail(); }
    snake::PuzzleBoard &puzzleBoard() const { return find<snake::PuzzleBoard>("puzzleBoard"); }
    /// Also while it is hidden.
    const snake::ArenaView &view() const { return *window().findChild<snake::ArenaView *>(); }
    const snake::Arena &arena() const { return view().arena(); }

    void pressLetters(std::string_view letters) const
    {
        for (const char letter : letters)
            press(QTest::asciiToKey(letter));
    }

    void answer(QDialogButtonBox::StandardButton button) const
    {
        click(*find<QDialogButtonBox>("buttonBox").button(button));
    }

    static void send(int key, const QString &text, bool isRepeat = false)
    {
        QKeyEvent event(QEvent::KeyPress, key, {}, text, isRepeat);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }
};

class SnakePageTest : public QObject
{
    Q_OBJECT

    using Cell = snake::Cell;

    /// It has to go down first.
    static snake::Puzzle hook() { return snake::Puzzle(snake::Trail({3, 2}, {0, 0}, {{2, 1}})); }

private slots:
    void trailIsPlayedToBothAnswers()
    {
        SnakeTable table;
        QCOMPARE(table.text("leftLabel"), "Filled 1 / 25");
        table.pressLetters("ddddsaaaasddddsaaaasdddd");
        QCOMPARE(table.text("headline"), "Pond filled!");
        table.answer(QDialogButtonBox::Yes);
        QCOMPARE(table.trail().length(), 1);
        QVERIFY(table.text("scoresLabel").startsWith("25 "));

        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up})
            table.press(key);
        QCOMPARE(table.text("headline"), "No way on!");
        QCOMPARE(table.text("detailsLabel"), "You filled 6 of 25 cells.");
        table.answer(QDialogButtonBox::Yes);

        table.pressLetters("w");
        QCOMPARE(table.text("headline"), "Bump!");
        table.answer(QDialogButtonBox::No);
        QVERIFY(table.shows<HomePage>());
    }

    void noClosesAProgramLaunchedIntoSnake()
    {
        SnakeTable table;
        table.window().launchArcade("snake");
        table.pressLetters("a");
        table.answer(QDialogButtonBox::No);
        QVERIFY(!table.window().isVisible());
    }

    void theTitleOffersPuzzlesFirst()
    {
        const Table table;
        table.click("snakeButton");
        QVERIFY(table.find("puzzlesTile").x() < table.find("trailTile").x());
        table.click("startButton");
        QVERIFY(table.sees("puzzleBoard"));
    }

    void lettersWorkOnTheKoreanLayout()
    {
        const SnakeTable table;
        // The jamo comes as the key, or only as the text.
        SnakeTable::send(u'ㄴ', {});
        SnakeTable::send(0, "ㄴ");
        SnakeTable::send(Qt::Key_unknown, "ㅇ");
        SnakeTable::send(u'ㅇ', "ㅇ");
        SnakeTable::send(0, "ㅉ");
        SnakeTable::send(0, "ㅁ");
        QVERIFY((table.trail().path() ==
                 std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}));
        // So an input method lets the keys through.
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));

        table.click("puzzlesButton");
        SnakeTable::send(0, "ㅗ");
        QCOMPARE(table.puzzleBoard().puzzle().hintsUsed(), 1);
    }

    void aHeldKeyMovesOnce()
    {
        const SnakeTable table;
        for (int count = 0; count < 9; ++count)
            SnakeTable::send(Qt::Key_Right, {}, count > 0);
        QCOMPARE(table.trail().length(), 2);
    }

    void aPuzzleIsPlayedToBothAnswers()
    {
        SnakeTable table({"puzzles", "side7"});
        for (const auto answer : {QDialogButtonBox::Yes, QDialogButtonBox::No}) {
            const snake::Trail trail = table.puzzleBoard().trail();
            QCOMPARE(trail.grid().columns, 7);
            QCOMPARE(trail.length(), 1);
            const auto moves = snake::solve(trail);
            for (const snake::Direction move : *moves)
                table.press(arrowFor(move));
            QCOMPARE(table.text("headline"), "Solved!");
            table.answer(answer);
        }
        QVERIFY(table.shows<HomePage>());
        QCOMPARE(table.services().scores.table("snake/puzzles/7").at(1).points, 420);
    }

    void theHintSpeaksAndMovesAreTakenBack()
    {
        const SnakeTable table({"puzzles", "side5"});
        snake::PuzzleBoard &board = table.puzzleBoard();
        board.setPuzzle(hook());
        table.pressLetters("wdd");
        QCOMPARE(table.text("adviceLabel"), "No way on. Take a move back.");
        table.click("hintButton");
        QCOMPARE(table.text("adviceLabel"),
                 "The board can no longer be filled. Take back 2 moves.");
        table.click("undoButton");
        QCOMPARE(table.text("adviceLabel"), "Lost? Ask me for a hint.");
        table.pressLetters("zh");
        QCOMPARE(table.text("adviceLabel"), "Go down.");
        table.pressLetters("sdr");
        QCOMPARE(board.trail().length(), 1);
        table.pressLetters("sd");
        table.click("startOverButton");
        QCOMPARE(board.trail().length(), 1);

        table.pressLetters("n");
        QCOMPARE(board.trail().grid().columns, 5);
        const std::vector<Cell> rocks = board.trail().rocks();
        table.click("newPuzzleButton");
        QVERIFY(board.trail().rocks() != rocks);
    }

    void thePuzzleBoardStandsAloneAndTakesTheMouse()
    {
        Table table;
        snake::PuzzleBoard board{Context(table.services())};
        int solved = 0;
        connect(&board, &snake::PuzzleBoard::solved, this, [&] { ++solved; });
        board.setPuzzle(hook());
        board.resize(150, 400);
        const auto at = [&](Cell cell) { return board.boxOf(cell).center(); };
        const auto drag = [&](Cell cell) {
            QMouseEvent move(QEvent::MouseMove, at(cell), at(cell), Qt::NoButton, Qt::LeftButton,
                             {});
            QApplication::sendEvent(&board, &move);
            return board.trail().length();
        };

        for (const Cell cell : {Cell{1, 0}, {0, 1}, {2, 0}, {2, 1}})
            QTest::mouseClick(&board, Qt::LeftButton, {}, at(cell));
        QCOMPARE(board.trail().head(), (Cell{2, 0}));
        QTest::mouseClick(&board, Qt::LeftButton, {}, at({0, 0}));
        QCOMPARE(drag({0, 1}), 2);
        QCOMPARE(drag({1, 1}), 3);
        QCOMPARE(drag({0, 0}), 3); // Brushing the body does not undo it all.
        QCOMPARE(drag({0, 1}), 2);
        for (const Cell cell : {Cell{1, 1}, {1, 0}, {2, 0}, {1, 0}})
            drag(cell);
        QTest::keyClick(&board, Qt::Key_Left);
        QCOMPARE(solved, 1);
    }

    void theSnakeGlidesAndComesToRest()
    {
        SnakeTable table;
        table.preferences().setReducesMotion(false);
        const auto picture = [&] { return table.find("trailView").grab().toImage(); };
        table.pressLetters("d");
        const QImage setOff = picture();
        table.clock().advance(32ms);
        const QImage halfway = picture();
        table.clock().advance(300ms);
        const QImage arrived = picture();
        table.clock().advance(1s);
        QVERIFY(setOff != halfway && halfway != arrived);
        QCOMPARE(picture(), arrived);
    }

    void arcadeIsPlayedToBothAnswers()
    {
        SnakeTable table({"arcade", "fast"});
        for (const char *count : {"3", "2", "1"}) {
            QCOMPARE(table.view().banner(), count);
            table.clock().advance(1008ms);
        }
        QCOMPARE(table.view().banner(), "");
        while (table.arena().score(0) == 0) {
            QVERIFY(!table.arena().isOver());
            SnakeTable::send(
                arrowFor(tourFrom(table.arena().snakes()[0].head(), table.arena().grid())), {});
            table.clock().advance(48ms);
        }
        QCOMPARE(table.text("leftLabel"), "Score 10");
        table.clock().advance(5s);
        QCOMPARE(table.text("headline"), "Bump!");
        QCOMPARE(table.services().scores.table("snake/arcade/fast/1").size(), 1U);

        table.answer(QDialogButtonBox::Yes);
        QCOMPARE(table.text("rightLabel"), "Length 3");
        table.pressLetters("w");
        table.clock().advance(5s);
        table.answer(QDialogButtonBox::No);
        QVERIFY(table.shows<HomePage>());
    }

    void twoPlayersShareTheKeyboard()
    {
        SnakeTable table({"arcade", "twoPlayers"});
        table.pressLetters("w");
        table.press(Qt::Key_Up);
        table.clock().advance(5s);
        QCOMPARE(table.arena().snakes()[1].heading, snake::Direction::Up);
        QCOMPARE(table.text("headline"), "Pink wins!");
        table.answer(QDialogButtonBox::Yes);
        table.press(Qt::Key_Down);
        table.clock().advance(5s);
        QCOMPARE(table.text("headline"), "Green wins!");
    }

    void fourPlayersHaveKeysOfTheirOwn()
    {
        using enum snake::Direction;
        SnakeTable table({"arcade", "fourPlayers"});
        table.pressLetters("sjh");
        table.press(Qt::Key_Up);
        table.clock().advance(snake::Arena::countdown + 32ms);
        QVERIFY(std::ranges::equal(table.arena().snakes(), std::array{Down, Up, Left, Right}, {},
                                   &snake::Snake::heading));
    }

    void theComputerTakesAMatchAndNoBestScore()
    {
        SnakeTable table({"arcade", "twoPlayers", "computer0"});
        table.select("pondBox", 1);
        table.select("roundsBox", 1);
        table.pressLetters("s"); // The one person has every set of keys.
        table.clock().advance(4s);
        QCOMPARE(table.view().banner(), "Green takes round 1");
        QVERIFY(table.text("leftLabel").endsWith("●○"));
        table.clock().advance(10s);
        QCOMPARE(table.text("headline"), "Green wins!");
        QVERIFY(table.view().match().round() == 2 && table.view().match().score(0) > 0);
        QVERIFY(!table.sees("nameEdit"));
    }

    void theLadderRemembersHowFarOneHasCome()
    {
        const QTemporaryDir folder;
        for (const int rung : {1, 2}) {
            Table table(Language::English, 1, folder.path());
            for (const char *button : {"snakeButton", "puzzlesTile", "startButton"})
                table.click(button);
            QCOMPARE(table.text("middleLabel"), QString("Rung %1").arg(rung));
            QVERIFY(!table.sees("newPuzzleButton"));
            const auto moves = snake::solve(table.find<snake::TrailView>("puzzleBoard").trail());
            for (const snake::Direction move : *moves)
                table.press(arrowFor(move));
            QCOMPARE(table.text("headline"), QString("Rung %1 climbed!").arg(rung));
        }
    }

    void theResultLeavesTheBoardInViewAndTakesAName()
    {
        SnakeTable table;
        const QWidget &board = table.find("trailView");
        table.pressLetters("dw");
        for (const QSize size : {QSize(1024, 576), QSize(1920, 1080)}) {
            table.window().resize(size);
            Table::settle();
            QVERIFY(board.isVisible() &&
                    !table.front().geometry().intersects(Table::placeOf(board)));
        }
        table.type("nameEdit", "A name that is too long");
        table.answer(QDialogButtonBox::Yes);
        QVERIFY(table.shows<ScoreDialog>());
        table.type("nameEdit", " <b>%1 ");
        table.answer(QDialogButtonBox::Yes);
        QVERIFY(table.text("scoresLabel").startsWith("2 · <b>%1 · "));
        table.pressLetters("w");
        QCOMPARE(table.text("nameEdit"), "<b>%1");
    }

    void escapeAndLosingTheFocusPause()
    {
        SnakeTable table({"arcade"});
        table.clock().advance(snake::Arena::countdown);
        for (const bool byEscape : {true, false}) {
            table.clock().advance(300ms);
            const Cell head = table.arena().snakes()[0].head();
            QWidget other;
            if (byEscape) {
                table.press(Qt::Key_Escape);
            } else {
                other.show();
                other.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&other));
            }
            QVERIFY(table.sees("resumeButton"));
            table.clock().advance(1min);
            table.pressLetters("w");
            table.click("resumeButton");
            QCOMPARE(table.arena().snakes()[0].head(), head);
            table.clock().advance(150ms);
            QVERIFY(table.arena().snakes()[0].head().x > head.x);
        }
        table.pressLetters("s");
        table.clock().advance(150ms);
        QCOMPARE(table.arena().snakes()[0].heading, snake::Direction::Down);
    }

    void aChangeOfLanguageKeepsTheGame()
    {
        SnakeTable table;
        table.pressLetters("ds");
        table.click("languageButton");
        table.pressLetters("s");
        QCOMPARE(table.text("titleLabel"), "뱀 게임");
        QCOMPARE(table.text("leftLabel"), "채운 칸 4 / 25");
        QCOMPARE(table.text("puzzlesButton"), "퍼즐");
    }

    void everyTextFitsTheSmallestWindow()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            const SnakeTable table({}, language);
            table.window().resize(table.window().minimumSize());
            Table::settle();
            for (const QString button : {"trail", "puzzles", "hint", "arcade", "fourPlayers"}) {
                table.click(button + "Button");
                for (const QWidget *widget : table.window().page()->findChildren<QWidget *>()) {
                    const auto *label = qobject_cast<const FitLabel *>(widget);
                    const bool fits = label ? label->fitted().fits()
                                            : !widget->inherits("QPushButton") ||
                                                  widget->width() >= widget->sizeHint().width();
                    QVERIFY2(fits || !widget->isVisible(), qPrintable(widget->objectName()));
                }
            }
        }
    }
};

const bool hasSnakePageTest = addSuite<SnakePageTest>("snake_page_test");

} // namespace fowl::test

#include "snake_page_test.moc"

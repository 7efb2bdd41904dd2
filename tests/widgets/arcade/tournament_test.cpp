#include "arcade/snake/solver.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/rosters.h"
#include "support/snake_pilot.h"
#include "support/suite.h"
#include "widgets/arcade/rain_table.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/arcade/snake/arena_view.h"
#include "widgets/arcade/snake/trail_view.h"
#include "widgets/arcade/tournament/entry_dialog.h"
#include "widgets/arcade/tournament/podium_view.h"
#include "widgets/arcade/tournament/standings_view.h"

#include <QMessageBox>

namespace fowl::test {

using namespace std::chrono_literals;

/// A tournament in each arcade game, played through the widgets.
class TournamentTest : public QObject
{
    Q_OBJECT

    /// Each row as "place name result".
    static QStringList linesOf(const QList<StandingRow> &rows)
    {
        QStringList lines;
        for (const StandingRow &row : rows)
            lines << (QString::number(row.place) + ' ' + row.entrant.name + ' ' + row.result)
                         .trimmed();
        return lines;
    }

    static QStringList standings(const Table &table)
    {
        return linesOf(table.find<StandingsView>("standingsView").rows());
    }

    static void beginSnake(const Table &table, const QString &mode, const QString &names)
    {
        for (const QString &button : QStringList{"snakeButton", mode + "Tile", "tournamentButton"})
            table.click(button);
        table.type("newNameEdit", names);
        table.press(Qt::Key_Return);
        if (names.contains(','))
            table.click("takeButton");
        table.click("beginButton");
    }

private slots:
    void aTournamentSurvivesARestartUntilItIsDone()
    {
        const QTemporaryDir folder;
        const auto rocks = [](const Table &table) {
            const snake::Trail &trail = table.find<snake::TrailView>("puzzleBoard").trail();
            return snake::solve(trail).value();
        };
        QStringList before;
        std::vector<snake::Direction> way;
        {
            Table table(Language::English, 1, folder.path());
            for (const char *button : {"snakeButton", "side6Button", "tournamentButton"})
                table.click(button);
            table.type("newNameEdit", "Ana, Ben, Cho");
            table.press(Qt::Key_Return);
            for (const char *button : {"takeButton", "beginButton", "passButton", "readyButton"})
                table.click(button);
            way = rocks(table);
            table.clock().advance(3s);
            for (const snake::Direction move : way)
                table.press(arrowFor(move));
            table.clock().advance(3s);
            table.click("onwardButton");
            before = standings(table);
            QVERIFY(before.first().startsWith("1 Ben"));
        }
        for (const bool isOn : {true, false}) {
            Table table(Language::English, 2, folder.path());
            table.click("snakeButton");
            QCOMPARE(table.sees("readyButton"), isOn);
            if (!isOn)
                break;
            QCOMPARE(table.text("playerLabel"), "Cho");
            QCOMPARE(standings(table), before);
            table.click("readyButton");
            QVERIFY(rocks(table) == way);
            table.click("endButton");
            reply(table, QMessageBox::Yes);
            table.click("doneButton");
        }
    }

    void theGroupTakesTurnsAtTheSameRain()
    {
        RainTable table;
        Party party = smallParty();
        party.players = {{.name = "Ana"},
                         {.name = "Bot", .bot = BotLevel::Casual},
                         {.name = "Home"},
                         {.name = "<b>%2", .plumage = Plumage{7, 9}}};
        setTable(table.services().rosters, party);
        table.press(Qt::Key_Escape);
        table.click("modesButton");
        table.click("tournamentButton");
        QCOMPARE(table.text("entrant1"), "Home");
        table.click("entrant1");
        table.type("newNameEdit", "서연");
        table.press(Qt::Key_Return);
        table.press(Qt::Key_Return);

        QStringList words;
        QStringList scores;
        for (const auto &[name, catches] : {std::pair("Ana", 2), {"<b>%2", 4}, {"서연", 1}}) {
            table.clock().advance(1min); // The laptop changes hands.
            QCOMPARE(table.text("playerLabel"), name);
            QVERIFY(!table.sees("rainView") && !table.sees("modeBox"));
            table.press(Qt::Key_Return);
            QCOMPARE(table.text("timeLabel"), "30");
            for (int index = 0; index < catches; ++index) {
                if (index == words.size())
                    words << table.oldestWord();
                QCOMPARE(table.oldestWord(), words[index]);
                table.enterWord(words[index]);
                table.play(1s);
            }
            scores << table.text("scoreLabel");
            table.playToThePopup();
            table.play(ScoreDialog::keysIgnoredFor);
            table.press(Qt::Key_Return);
            if (scores.size() == 2) {
                QCOMPARE(table.text("targetLabel"), "To beat: " + scores[1] + ", by <b>%2");
                QCOMPARE(standings(table),
                         (QStringList{"1 <b>%2 " + scores[1], "2 Ana " + scores[0], "0 서연"}));
            }
        }

        QCOMPARE(table.text("winnerLabel"), "<b>%2 wins!");
        const QList<StandingRow> podium = table.find<PodiumView>("podiumView").rows();
        QCOMPARE(linesOf(podium), (QStringList{"2 Ana " + scores[0], "1 <b>%2 " + scores[1],
                                               "3 서연 " + scores[2]}));
        QVERIFY((podium[1].entrant.plumage == Plumage{7, 9}));
        table.click("doneButton");
        QVERIFY(table.text("scoresLabel").startsWith(scores[1] + " · <b>%2 · "));
    }

    void withNoGroupNamesAreTyped()
    {
        const Table table;
        beginSnake(table, "trail", "Ana");
        QCOMPARE(table.text("problemLabel"), "A tournament needs at least two players.");
        table.type("newNameEdit", "Ben");
        table.click("addButton");
        table.type("newNameEdit", "ANA");
        table.click("beginButton");
        QVERIFY(table.shows<EntryDialog>() && !table.text("problemLabel").isEmpty());
        QCOMPARE(table.text("newNameEdit"), "ANA");
        table.press(Qt::Key_Escape);
        table.click("tournamentButton");
        table.click("beginButton");
        QCOMPARE(standings(table), (QStringList{"0 Ana", "0 Ben"}));
    }

    void everySnakeGetsTheSameFishAndEqualScoresTie()
    {
        Table table;
        beginSnake(table, "arcade", "Ana, Ben");
        QList<QList<snake::Cell>> fish;
        while (table.sees("readyButton")) {
            table.click("readyButton");
            const snake::Arena &arena = table.find<snake::ArenaView>("arenaView").arena();
            fish << QList{*arena.food()};
            while (arena.score(0) == 0 && !arena.isOver()) {
                QKeyEvent key(QEvent::KeyPress,
                              arrowFor(tourFrom(arena.snakes()[0].head(), arena.grid())), {});
                QApplication::sendEvent(QApplication::focusWidget(), &key);
                table.clock().advance(64ms);
            }
            fish.last() << *arena.food();
            table.clock().advance(5s);
            table.click("onwardButton");
        }
        QVERIFY(fish.size() == 2 && fish[0] == fish[1]);
        QCOMPARE(standings(table), (QStringList{"1 Ana 10", "1 Ben 10"}));
        QCOMPARE(table.text("winnerLabel"), "A tie: Ana, Ben");
    }

    void ofTwoWhoSolveThePuzzleTheQuickerWins()
    {
        Table table;
        beginSnake(table, "puzzles", "Ana, Ben");
        std::optional<std::vector<snake::Direction>> moves;
        for (const auto thought : {9s, 4s}) {
            table.click("readyButton");
            table.press(Qt::Key_N); // There is no easier one to be had.
            if (!moves)
                moves = snake::solve(table.find<snake::TrailView>("puzzleBoard").trail());
            table.clock().advance(thought);
            table.press(Qt::Key_Escape);
            table.clock().advance(1min);
            table.press(Qt::Key_Escape);
            for (const snake::Direction move : *moves)
                table.press(arrowFor(move));
            table.click("onwardButton");
        }
        QCOMPARE(standings(table), (QStringList{"1 Ben 220 in 4.0 s", "2 Ana 220 in 9.0 s"}));
        QCOMPARE(table.services().scores.rungsClimbed(), 0);
    }

    void aTurnCanBeSkippedAndTheTournamentEnded()
    {
        const Table table;
        beginSnake(table, "trail", "Ana, Ben, Cho");
        table.click("passButton");
        table.click("readyButton");
        table.press(Qt::Key_Up);
        table.press(Qt::Key_Escape);
        table.click("readyButton");
        table.click("endButton");
        table.click(*dynamic_cast<QMessageBox &>(table.front()).button(QMessageBox::Yes));
        QCOMPARE(standings(table), (QStringList{"1 Ben 1", "0 Ana", "0 Cho"}));
        table.click("againButton");
        table.click("beginButton");
        QCOMPARE(table.text("turnLabel"), "Turn 1 of 3");
    }
};

const bool hasTournamentTest = addSuite<TournamentTest>("tournament_test");

} // namespace fowl::test

#include "tournament_test.moc"

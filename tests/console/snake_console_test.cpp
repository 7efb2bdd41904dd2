#include "arcade/snake/trail.h"
#include "console/runs.h"
#include "console/snake_command.h"
#include "support/suite.h"

namespace fowl::test {

/// Trail's exact rules, and the command that plays it.
class SnakeConsoleTest : public QObject
{
    Q_OBJECT

    using State = snake::TrailGame::State;

    static QByteArray screen(QByteArray rows) { return rows.replace(' ', '\n') + "\nCommand : "; }

    static QByteArray outputFor(const QByteArray &input, bool isTerminal = false)
    {
        std::istringstream in(input.toStdString());
        std::ostringstream out;
        std::ostringstream err;
        Dialogue dialogue({in, out, err, isTerminal, isTerminal, isTerminal});
        playSnake(dialogue);
        return QByteArray::fromStdString(out.str());
    }

private slots:
    void endings_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<State>("state");
        QTest::addColumn<QByteArray>("board");
        const auto row = [](const char *name, const char *commands, State state,
                            const char *board) {
            QTest::newRow(name) << QByteArray(commands) << state << QByteArray(board);
        };
        row("top wall", "w", State::Crashed, "a0000 00000 00000 00000 00000");
        row("left wall", "a", State::Crashed, "a0000 00000 00000 00000 00000");
        row("right wall", "ddddd", State::Crashed, "aaaaa 00000 00000 00000 00000");
        row("bottom wall", "sssss", State::Crashed, "a0000 a0000 a0000 a0000 a0000");
        row("the neck", "da", State::Crashed, "aa000 00000 00000 00000 00000");
        row("the start", "dsaw", State::Crashed, "aa000 aa000 00000 00000 00000");
        row("no free neighbour", "dssaw", State::Stuck, "aa000 aa000 aa000 00000 00000");
        row("full", "ddddsaaaasddddsaaaasdddd", State::Won, "aaaaa aaaaa aaaaa aaaaa aaaaa");
    }

    void endings()
    {
        QFETCH(QByteArray, commands);
        QFETCH(State, state);
        QFETCH(QByteArray, board);
        snake::TrailGame game;
        for (const char command : commands) {
            QVERIFY(!game.isOver());
            game.command(*snake::directionOfLetter(command));
        }
        const int length = game.trail().length();
        for (const snake::Direction late : snake::allDirections)
            game.command(late);
        QCOMPARE(game.state(), state);
        QCOMPARE(game.trail().length(), length);

        // Reading one command too many would throw.
        const QByteArray output = outputFor(commands);
        QVERIFY2(output.endsWith(screen(board) + "END\n"), output);
        QCOMPARE(output.count("Command : "), commands.size() + 1);
    }

    void everyByteIsTheSameInBothLanguages()
    {
        const QByteArray moved = screen("a0000 a0000 00000 00000 00000");
        for (const char *options : {"snake", "--lang ko snake", "snake --lang=ko"}) {
            ConsoleProgram program(QString(options).split(' '));
            QCOMPARE(program.run("s\na\nleft over"), 0);
            QCOMPARE(program.readAllStandardOutput(),
                     screen("a0000 00000 00000 00000 00000") + moved + moved + "END\n");
            QCOMPARE(program.readAllStandardError(), "");
        }
    }

    void caseAndWhiteSpaceDoNotMatter()
    {
        QCOMPARE(outputFor(" D\tS s\r\n\nAW"), outputFor("dssaw"));
    }

    void onlyATerminalIsCleared()
    {
        QVERIFY(!outputFor("dw").contains('\x1b'));
        const QByteArray moved = "\x1b[H\x1b[2J" + screen("aa000 00000 00000 00000 00000");
        QCOMPARE(outputFor("dw", true),
                 screen("a0000 00000 00000 00000 00000") + moved + moved + "END\n");
    }

    void anyOtherCharacterGetsALineAndNoMove()
    {
        ConsoleProgram program({"snake", "--lang", "en"});
        QCOMPARE(program.run("dx1 ㅈ🐍\x1bw"), 0);
        QCOMPARE(program.readAllStandardOutput(), outputFor("dw"));
        const QByteArray errors = program.readAllStandardError();
        QVERIFY2(errors.startsWith("'x': Move with w, a, s or d.\n"), errors);
        QCOMPARE(errors.count('\n'), 5);
    }

    void inputThatEndsEarlyFails()
    {
        ConsoleProgram program({"snake"});
        QCOMPARE(program.run("dd\n"), 1);
        QVERIFY(program.readAllStandardOutput().endsWith("Command : "));
        QVERIFY(program.readAllStandardError().contains("ended before"));
    }

    void subcommandsAreAnswered_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("listed") << "--help" << 0 << "\n  snake  ";
        QTest::newRow("its own help") << "snake --help" << 0 << "[options] snake\n";
        QTest::newRow("language before") << "--lang ko snake -h" << 0 << "뱀게임";
        QTest::newRow("language after") << "snake -h --lang ko" << 0 << "뱀게임";
        QTest::newRow("a word too many") << "snake fast" << 1 << "'fast'";
        QTest::newRow("unknown option") << "snake --fast" << 1 << "'fast'";
    }

    void subcommandsAreAnswered()
    {
        QFETCH(QString, options);
        QFETCH(int, status);
        QFETCH(QString, text);
        ConsoleProgram program(options.split(' '));
        program.setProcessChannelMode(QProcess::MergedChannels);
        QCOMPARE(program.run(), status);
        const QString output = QString::fromUtf8(program.readAll());
        QVERIFY2(output.contains(text), qPrintable(output));
    }
};

const bool hasSnakeConsoleTest = addSuite<SnakeConsoleTest>("snake_console_test");

} // namespace fowl::test

#include "snake_console_test.moc"

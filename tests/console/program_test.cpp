#include "runs.h"
#include "support/suite.h"

#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace fowl::test {

class ProgramTest : public QObject
{
    Q_OBJECT

    /// A duck and as many geese as it takes.
    static QByteArray players(int count)
    {
        QByteArray input;
        for (int seat = 0; seat < count; ++seat)
            input += "1 P" + QByteArray::number(seat) + (seat == 0 ? " 2\n" : " 5\n");
        return input;
    }

private slots:
    void badInputEndsItWithOneLine_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *name, const QByteArray &input, const QByteArray &cause) {
            QTest::newRow(name) << input << cause;
        };
        row("no input", "", "ended before");
        row("ends in a round", players(3) + "3 Y", "ended before");
        row("CP949", "1 \xb9\xce\xbc\xf6 2\n", "CP949");
        row("UTF-16", QByteArray("\xff\xfe\x31\x00", 4), "not UTF-8");
        row("half a character", "1 \xeb\xaf", "not UTF-8");
        row("overlong form", "1 \xc0\xaf 2\n", "not UTF-8");
        row("surrogate", "1 \xed\xa0\x80 2\n", "not UTF-8");
        row("1025 bytes", QByteArray(1025, 'a'), "1 KB");
        row("1026 bytes of Hangul", QByteArray("가").repeated(342), "1 KB");
        row("a huge word", "1 " + QByteArray(5'000'000, 'a'), "1 KB");
        row("101 players", players(101) + "3\n", "at most 100 players");
        row("5000 players", players(5000) + "3\n", "at most 100 players");
    }

    void badInputEndsItWithOneLine()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, cause);
        ConsoleProgram program({"--lang", "en"});
        QCOMPARE(program.run(input), 1);
        const QByteArray message = program.readAllStandardError();
        QVERIFY2(message.contains(cause), message);
        QCOMPARE(message.count('\n'), 1);
        QVERIFY(message.size() < 150);
    }

    void errorsAreInKoreanToo()
    {
        ConsoleProgram program({"--lang", "ko"});
        QCOMPARE(program.run("\xb9\xce"), 1);
        const QString message = QString::fromUtf8(program.readAllStandardError());
        QVERIFY2(message.contains("입력") && message.contains("CP949"), qPrintable(message));
    }

    void aHundredCanPlay()
    {
        ConsoleProgram program({"--lang", "en"});
        QCOMPARE(program.run(players(100) + "3 Y P99\n" + QByteArray("Y P0\n").repeated(99)), 0);
        QCOMPARE(program.readAllStandardError(), "");
        QVERIFY(program.readAllStandardOutput().endsWith("Victory for the Geese!\n"));
    }

    void aPromptShowsBeforeItsAnswerIsRead()
    {
        ConsoleProgram program({"--lang", "en"});
        program.start();
        QByteArray shown;
        for (const char *prompt : {"menu number: ", "name: ", "role number: "}) {
            while (!shown.endsWith(prompt)) {
                QVERIFY2(program.waitForReadyRead(), prompt);
                shown += program.readAllStandardOutput();
            }
            program.write("1\n");
        }
        program.closeWriteChannel();
        QCOMPARE(program.status(), 1);
    }

#ifdef Q_OS_UNIX
    void onlyATerminalMayCorrectABallot()
    {
        const QByteArray input = players(3) + "3 N\nY Zed P0\nY P0\nY P0\n";
        ConsoleProgram piped({"--lang", "en"});
        QCOMPARE(piped.run(input), 0);
        QVERIFY(piped.readAllStandardError().contains("counts as a skip"));

        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        QVERIFY(terminal >= 0);
        const auto closer = qScopeGuard([terminal] { close(terminal); });
        QVERIFY(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        const QByteArray device = ptsname(terminal);
        ConsoleProgram typed({"--lang", "en"});
        typed.setChildProcessModifier(
            [&device] { dup2(open(device.constData(), O_RDONLY | O_NOCTTY), STDIN_FILENO); });
        typed.start();
        QVERIFY(typed.waitForReadyRead());
        QCOMPARE(write(terminal, input.constData(), input.size()), input.size());
        QCOMPARE(typed.status(), 0);
        QCOMPARE(typed.readAllStandardError(), "'Zed': There is no such player.\n");
    }
#endif

#ifdef Q_OS_LINUX
    void aFullDiskIsAFailure()
    {
        ConsoleProgram program({"--lang", "en"});
        program.setStandardOutputFile("/dev/full");
        QCOMPARE(program.run(players(3) + "3 Y P1 N N\n"), 1);
        QVERIFY(program.readAllStandardError().contains("cannot be written"));
    }

    void theSystemsLanguageDecides()
    {
        ConsoleProgram korean({}, "ko_KR.UTF-8");
        QCOMPARE(korean.run(), 1);
        QVERIFY(korean.readAllStandardOutput().endsWith("메뉴 번호를 입력하세요: "));
        ConsoleProgram french({}, "fr_FR.UTF-8");
        QCOMPARE(french.run(), 1);
        QVERIFY(french.readAllStandardOutput().endsWith("Enter a menu number: "));
    }
#endif

    void optionsAreAnswered_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("version") << "--version" << 0 << "fowlplay-cli " FOWL_VERSION "\n";
        QTest::newRow("help") << "--help" << 0 << "--lang <ko|en>";
        QTest::newRow("Korean help") << "--help --lang=ko" << 0 << "표준";
        QTest::newRow("unknown language") << "--lang fr" << 1 << "Use ko or en";
        QTest::newRow("unknown option") << "--loud" << 1 << "'loud'";
        QTest::newRow("unknown word") << "dance" << 1 << "'dance'";
    }

    void optionsAreAnswered()
    {
        QFETCH(QString, options);
        QFETCH(int, status);
        QFETCH(QString, text);
        ConsoleProgram program(options.split(' '));
        QCOMPARE(program.run(), status);
        const QString out = QString::fromUtf8(program.readAllStandardOutput());
        const QString err = QString::fromUtf8(program.readAllStandardError());
        QVERIFY2((status == 0 ? out : err).contains(text), qPrintable(out + err));
        QCOMPARE(status == 0 ? err : out, "");
    }
};

const bool hasProgramTest = addSuite<ProgramTest>("program_test");

} // namespace fowl::test

#include "program_test.moc"

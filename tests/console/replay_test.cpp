#include "runs.h"
#include "support/files.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace fowl::test {

class ReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void aFinishedGameIsPrintedInFull()
    {
        for (const QString code : {"en", "ko"}) {
            ConsoleProgram program({"replay", samplePath("v1/finished-game.json"), "--lang", code});
            QCOMPARE(program.run(), 0);
            QCOMPARE(program.readAllStandardError(), "");
            const QString expected = bytesOf(samplePath("recap." + code + ".txt"));
            QCOMPARE(QString(program.readAllStandardOutput()).split('\n'), expected.split('\n'));
        }
    }

    void anythingElseIsRefusedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const QByteArray &cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const auto game = [] { return bytesOf(samplePath("v1/finished-game.json")); };
        row("unfinished", bytesOf(samplePath("v1/unfinished-game.json")), "not over");
        row("empty", "", "damaged");
        row("cut short", game().chopped(2), "damaged");
        row("oversized", game().leftJustified(5'000'000), "larger than 4 MB");
        row("newer", game().replace(R"("version":1)", R"("version":99)"), "newer version");
        row("scores", bytesOf(samplePath("v1/scores.json")), "different kind");
        row("illegal", game().replace(R"("look","seat":3)", R"("look","seat":2)"), "do not allow");
    }

    void anythingElseIsRefusedAndLeftAlone()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, cause);
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("game.json"), bytes);
        ConsoleProgram program({"--lang", "en", "replay", path});
        QCOMPARE(program.run(), 1);
        QCOMPARE(program.readAllStandardOutput(), "");
        const QByteArray message = program.readAllStandardError();
        QVERIFY2(message.contains(cause) && message.contains("game.json"), message);
        QCOMPARE(message.count('\n'), 1);
        QVERIFY(QFile::exists(path) && bytesOf(path) == bytes);
    }

    void itNeedsOneFile()
    {
        const QTemporaryDir folder;
        const std::pair<QStringList, QByteArray> cases[] = {
            {{"replay"}, "Missing argument FILE"},
            {{"replay", "a", "b"}, "Unexpected argument 'b'"},
            {{"replay", folder.path()}, "cannot be read"},
            {{"replay", folder.filePath("none.json")}, "cannot be read"},
        };
        for (const auto &[words, cause] : cases) {
            ConsoleProgram program(words);
            QCOMPARE(program.run(), 1);
            QVERIFY2(program.readAllStandardError().contains(cause), cause);
        }
    }
};

const bool hasReplayTest = addSuite<ReplayTest>("replay_test");

} // namespace fowl::test

#include "replay_test.moc"

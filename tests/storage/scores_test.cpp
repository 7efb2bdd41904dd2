#include "library/best_scores.h"
#include "storage/score_file.h"
#include "support/files.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace fowl::test {

/// The arcade's file of scores.
class ScoresTest : public QObject
{
    Q_OBJECT

    static QStringList namesIn(const std::vector<Score> &table)
    {
        QStringList names;
        for (const Score &score : table)
            names << QString::fromStdString(score.name);
        return names;
    }

private slots:
    void theReleasedFileMigratesWithNothingLost()
    {
        const QTemporaryDir folder;
        const QString path =
            putFile(folder.filePath("scores.json"), bytesOf(samplePath("v1/scores.json")));
        BestScores scores(folder.path());
        QCOMPARE(scores.rungsClimbed(), 0);
        QCOMPARE(scores.record("snake/trail", 50, "민준"), std::optional(1));
        scores.climbTo(1);

        QVERIFY(bytesOf(path).contains(R"("version":2)"));
        const std::vector<Score> table = readScores(path).tables["snake/trail"];
        QCOMPARE(namesIn(table), (QStringList{"", "민준", ""}));
        QVERIFY((table.front() == Score{120, "2025-03-01"}));
        QVERIFY((table.back() == Score{45, "2024-12-31"}));
    }

    void aNameGoesToTheLatestOfEqualScores()
    {
        const QTemporaryDir folder;
        BestScores scores(folder.path());
        for (const int points : {10, 20, 10})
            scores.record("mode", points);
        scores.sign("mode", 10, "<b>%1");
        scores.sign("mode", 30, "Nobody");
        QCOMPARE(namesIn(scores.table("mode")), (QStringList{"", "", "<b>%1"}));
    }

    void aTableKeepsTheBestFive()
    {
        const QTemporaryDir folder;
        BestScores scores(folder.path());
        QVERIFY(!scores.record("mode", 0));
        for (int points = 2; points < 8; ++points)
            QCOMPARE(scores.record("mode", points), std::optional(0));
        QVERIFY(!scores.record("mode", 3));
        QCOMPARE(scores.table("mode").back().points, 3);
    }

    void anUnusableFileIsNamedOnSightAndKept()
    {
        const QByteArray sound = bytesOf(samplePath("v1/scores.json"));
        const QByteArray newer = QByteArray(sound).replace(R"("version":1)", R"("version":99)");
        for (const auto &[bytes, cause, keptAs] :
             {std::tuple(sound.left(40), "breaks off near line 1", "scores.json.kept"),
              std::tuple(newer, "newer version", "scores.json")}) {
            const QTemporaryDir folder;
            putFile(folder.filePath("scores.json"), bytes);
            BestScores scores(folder.path());
            const QSignalSpy trouble(&scores, &BestScores::trouble);
            QVERIFY(scores.table("snake/trail").empty() && scores.rungsClimbed() == 0);
            QCOMPARE(trouble.size(), 1);
            QVERIFY(trouble[0][0].toString().contains(cause));
            scores.record("snake/trail", 5);
            QCOMPARE(bytesOf(folder.filePath(keptAs)), bytes);
        }
    }

    void twoCopiesKeepEachOthersScores()
    {
        const QTemporaryDir folder;
        BestScores first(folder.path());
        BestScores second(folder.path());
        first.record("mode", 1, "Ana");
        second.record("mode", 2, "Ben");
        first.record("mode", 3, "Cho");
        QCOMPARE(namesIn(second.table("mode")), (QStringList{"Cho", "Ben", "Ana"}));
    }

    void theLadderNeverGoesDown()
    {
        const QTemporaryDir folder;
        BestScores(folder.path()).climbTo(7);
        BestScores(folder.path()).climbTo(3);
        QCOMPARE(BestScores(folder.path()).rungsClimbed(), 7);
    }
};

const bool hasScoresTest = addSuite<ScoresTest>("scores_test");

} // namespace fowl::test

#include "scores_test.moc"

#include "library/best_scores.h"
#include "storage/score_file.h"
#include "support/files.h"
#include "support/suite.h"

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

#include "action_line.h"
#include "core/replay.h"
#include "model/random.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace fowl::test {

/// A real process plays through GameController, and is killed with no warning.
class KillTest : public QObject
{
    Q_OBJECT

    struct Life {
        QByteArray reported;
        bool wasKilled;
        int status;
    };

    /// Lets it play a few actions, and kills it at some point of those that follow.
    static Life launchAndKill(const QString &folder, Random &random)
    {
        const int actions = 1 + random.below(12);
        const int microseconds = random.below(3000);
        QProcess player;
        player.start(FOWL_DOOMED_PLAYER, {folder, QString::number(random.next())});
        QByteArray reported;
        while (reported.count('\n') < actions && player.waitForReadyRead())
            reported += player.readAll();
        QThread::usleep(microseconds);
        player.kill();
        player.waitForFinished();
        const bool wasKilled = player.exitStatus() == QProcess::CrashExit;
        reported += player.readAll();
        return {reported.replace("\r\n", "\n"), wasKilled, wasKilled ? 0 : player.exitCode()};
    }

private slots:
    void twoHundredKillsLoseNoConfirmedAction()
    {
        const QTemporaryDir root;
        Random random(1);
        int kills = 0;
        int unreported = 0;
        for (int number = 0; kills < 200; ++number) {
            QVERIFY2(number < 1000, "the games end before they can be killed");
            const QString folder = root.filePath(QString::number(number));
            QByteArray confirmed;
            for (QStringList finished; finished.isEmpty();) {
                const Life life = launchAndKill(folder, random);
                QCOMPARE(life.status, 0);
                QVERIFY(!life.wasKilled || !life.reported.isEmpty());
                confirmed += life.reported;

                // A second file would mean that the launch did not find the first.
                finished = gamesIn(folder + "/finished");
                const QStringList files = finished + gamesIn(folder + "/playing");
                QCOMPARE(files.size(), 1);
                const GameRecord record = readGame(files.first());
                QVERIFY(replay(record));
                QByteArray saved;
                for (const Action &action : record.actions)
                    saved += lineOf(action).c_str();
                QCOMPARE(saved.left(confirmed.size()), confirmed);
                QVERIFY(saved.count('\n') <= confirmed.count('\n') + 1);

                kills += life.wasKilled && finished.isEmpty() ? 1 : 0;
                unreported += saved == confirmed ? 0 : 1;
                confirmed = saved;
            }
        }
        qInfo("%d kills, %d of them between a save and its result", kills, unreported);
    }
};

const bool hasKillTest = addSuite<KillTest>("kill_test");

} // namespace fowl::test

#include "kill_test.moc"

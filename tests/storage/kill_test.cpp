#include "action_line.h"
#include "core/replay.h"
#include "core/visibility.h"
#include "model/random.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/suite.h"

#include <QProcess>
#include <QSet>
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
    static Life launchAndKill(const QString &folder, Random &random,
                              const QString &style = "classic")
    {
        const int actions = 1 + random.below(12);
        const int microseconds = random.below(3000);
        QProcess player;
        player.start(FOWL_DOOMED_PLAYER, {folder, QString::number(random.next()), style});
        QByteArray reported;
        const QByteArray perAction = style == "party" ? "screen" : "\n";
        while (reported.count(perAction) < actions && player.waitForReadyRead())
            reported += player.readAll();
        QThread::usleep(microseconds);
        player.kill();
        player.waitForFinished();
        const bool wasKilled = player.exitStatus() == QProcess::CrashExit;
        reported += player.readAll();
        return {reported.replace("\r\n", "\n"), wasKilled, wasKilled ? 0 : player.exitCode()};
    }

    static QSet<QString> factsOfGame(const GameRecord &record)
    {
        Game game(record.setup());
        std::string lines = "screen\n";
        for (const Action &action : record.actions) {
            game.apply(action);
            if (const std::optional<Seat> seat = game.question().seat)
                lines += factsIn(seatView(game, *seat));
        }
        const QStringList facts =
            QString::fromStdString(lines + factsIn(publicView(game))).split('\n');
        return {facts.begin(), facts.end()};
    }

private slots:
    void placesLooksAlibisAndBallotsOutliveEveryKill()
    {
        const QTemporaryDir root;
        Random random(2);
        int kills = 0;
        QSet<QString> kinds;
        for (int number = 0; kills < 60 || kinds.size() < 6; ++number) {
            QVERIFY2(number < 300, "some kind of fact is never shown");
            const QString folder = root.filePath(QString::number(number));
            QSet<QString> shown;
            for (QStringList finished; finished.isEmpty();) {
                const Life life = launchAndKill(folder, random, "party");
                QCOMPARE(life.status, 0);
                // A kill may cut the last line short.
                for (const QByteArray &line :
                     life.reported.split('\n').first(life.reported.count('\n'))) {
                    shown << line;
                    kinds << line.split(' ').first();
                }
                finished = gamesIn(folder + "/finished");
                const QStringList files = finished + gamesIn(folder + "/playing");
                QCOMPARE(files.size(), 1);
                QCOMPARE((shown - factsOfGame(readGame(files.first()))).values(), QStringList());
                kills += life.wasKilled ? 1 : 0;
            }
        }
    }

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

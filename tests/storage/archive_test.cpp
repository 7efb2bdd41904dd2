#include "library/archive.h"
#include "play/game_controller.h"
#include "storage/game_file.h"
#include "support/fake_clock.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace fowl::test {

/// Which games are listed, in which order, and what becomes of one that outgrows its file.
class ArchiveTest : public QObject
{
    Q_OBJECT

    /// One launch of the program, with no window.
    struct Launch {
        explicit Launch(const QString &folder)
            : archive(folder),
              game(clock, [] { return 1U; }, &archive), troubles(&archive, &Archive::trouble)
        {
        }

        FakeClock clock;
        Archive archive;
        GameController game;
        QSignalSpy troubles;
    };

    Launch launch() const { return Launch(m_folder->path()); }
    QString offered() const { return launch().archive.unfinished(1).value(0).path; }

    QString putGame(const QString &name, int daysFromNow = 0,
                    const QString &sample = "v1/unfinished-game.json") const
    {
        QFile file(putFile(m_folder->filePath(name), bytesOf(samplePath(sample))));
        if (!file.open(QIODevice::Append) ||
            !file.setFileTime(QDateTime::currentDateTimeUtc().addDays(daysFromNow),
                              QFile::FileModificationTime))
            throw std::runtime_error("cannot date a file");
        return file.fileName();
    }

    /// Every file's bytes, and the time of every file and folder.
    QMap<QString, QString> disk() const
    {
        QMap<QString, QString> entries;
        for (QDirIterator entry(m_folder->path(), QDirIterator::Subdirectories); entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            if (file.fileName() != "..") {
                entries[file.filePath()] =
                    file.lastModified().toString(Qt::ISODateWithMs) + bytesOf(file.filePath());
            }
        }
        return entries;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void listingChangesNothing()
    {
        putFile(putGame("playing/sound.json") + ".lock", "left by a kill");
        putFile(m_folder->filePath("playing/bad.json"), "{");
        putFile(m_folder->filePath("finished/bad.json"), "{");
        const QString finished = putGame("finished/a.json", 0, "v1/finished-game.json");
        const QMap<QString, QString> before = disk();

        Launch reader = launch();
        QCOMPARE(reader.archive.unfinished().size(), 1);
        int unusable = 0;
        for (const QString &path : reader.archive.paths())
            unusable += reader.archive.summary(path).value().problem.isEmpty() ? 0 : 1;
        QCOMPARE(unusable, 2);
        QCOMPARE(reader.archive.eveningOf(reader.archive.recap(finished).value()).size(), 1U);
        QCOMPARE(disk(), before);
    }

    void noMoreFilesAreOpenedThanAreAskedFor()
    {
        putFile(m_folder->filePath("playing/bad.json"), "{");
        putGame("playing/sound.json", 1);
        putFile(m_folder->filePath("finished/20260101-100000000-aaaaaaaa.json"), "{");
        const QString old =
            putGame("finished/20250301-193000000-aaaaaaaa.json", 0, "v1/finished-game.json");

        Launch reader = launch();
        QCOMPARE(reader.archive.unfinished(1).size(), 1);
        reader.archive.eveningOf(reader.archive.recap(old).value());
        QCOMPARE(reader.troubles.size(), 0);
        reader.archive.unfinished(2);
        QCOMPARE(reader.troubles.size(), 1);
    }

    void resumeOffersWhatWasLastPlayed()
    {
        const QString future = putGame("playing/20990601-100000000-aaaaaaaa.json", 900);
        const QString old = putGame("playing/20200101-100000000-aaaaaaaa.json", -900);
        launch().game.start(smallParty());
        const QString fresh = offered();
        QVERIFY(fresh != future && fresh != old && !fresh.isEmpty());

        QVERIFY(launch().game.resume(old));
        QCOMPARE(offered(), old);
        QVERIFY(launch().archive.remove(old));
        QCOMPARE(offered(), fresh);
        QCOMPARE(launch().archive.paths(), (QStringList{fresh, future}));
    }

    void gamesWithNoRecordOfPlayGoByTheirLastSave()
    {
        putGame("playing/2.json", -2);
        const QString savedLast = putGame("playing/1.json", -1);
        QCOMPARE(offered(), savedLast);
        putFile(m_folder->filePath("recent.json"), "damaged");
        QCOMPARE(offered(), savedLast);
    }

    void aFinishedGameReplacesNoneOfTheSameName()
    {
        const QString first = putGame("finished/1.json", 0, "v1/finished-game.json");
        QVERIFY(launch().game.resume(putGame("playing/1.json", 0, "v1/chores-game.json")));
        QCOMPARE(offered(), QString());
        QCOMPARE(gamesIn(m_folder->filePath("finished")).size(), 2);
        QCOMPARE(bytesOf(first), bytesOf(samplePath("v1/finished-game.json")));
    }

    void aGameThatOutgrowsTheLimitSaysSo()
    {
        GameRecord record = readGame(samplePath("v2/finished-game.json"));
        record.actions.resize(readGame(samplePath("v1/unfinished-game.json")).actions.size());
        const qsizetype bare = serializeGame(record).size();
        const Say line{0, {Remark::FoundRole, {1, Role::Professional}}};
        record.actions.emplace_back(line);
        const qsizetype each = serializeGame(record).size() - bare;
        record.actions.insert(record.actions.end(), (JsonFormat::maxBytes - bare) / each - 1, line);
        const QString path = m_folder->filePath("playing/long.json");
        QVERIFY(writeGame(path, record));

        Launch player = launch();
        QVERIFY(player.game.resume(path));
        QVERIFY(player.archive.isUpToDate());
        player.game.say(line);
        QVERIFY(!player.archive.isUpToDate());
        QCOMPARE(player.troubles.size(), 1);
        const QString message = player.troubles[0][0].toString();
        QVERIFY2(message.contains("past 4 MB") && !message.contains("disk"), qPrintable(message));
    }
};

const bool hasArchiveTest = addSuite<ArchiveTest>("archive_test");

} // namespace fowl::test

#include "archive_test.moc"

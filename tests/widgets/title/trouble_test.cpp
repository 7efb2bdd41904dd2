#include "storage/game_file.h"
#include "storage/json_file.h"
#include "support/files.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/cover_page.h"
#include "widgets/title/home_page.h"

#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace fowl::test {

/// Bad files, disks that take no more, and a second copy of the program.
class TroubleTest : public QObject
{
    Q_OBJECT

    static QByteArray unfinishedSample() { return bytesOf(samplePath("v1/unfinished-game.json")); }

    /// Exiles the duck of a small party, and returns the warnings that came up on the way.
    static QStringList playThroughWarnings(Table &table)
    {
        QStringList warnings;
        for (Table::settle(); !table.shows<ResultsDialog>();) {
            if (table.shows<QMessageBox>())
                warnings << reply(table);
            else
                table.step({{1, Move::everyone, Ability::Vote, {0}}});
        }
        return warnings;
    }

    static void goToTheTitle(Table &table)
    {
        table.clickInMenu("menuButton", "homeAction");
        reply(table, QMessageBox::Yes);
    }

    Table launch() const { return Table(Language::English, 1, m_folder->path()); }
    QString pathOf(const QString &name) const { return m_folder->filePath(name); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aBadGameIsExplainedAndKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QByteArray &bytes, const char *reason) {
            QTest::newRow(name) << bytes << reason;
        };
        row("empty", "", "damaged");
        row("cut short", unfinishedSample().left(900), "damaged");
        row("zeros", QByteArray(4096, '\0'), "damaged");
        row("nested", QByteArray(100'000, '['), "damaged");
        row("oversized", unfinishedSample().leftJustified(JsonFormat::maxBytes + 1),
            "larger than 4 MB");
        row("a party", bytesOf(samplePath("v1/party.json")), "different kind");
        row("out of turn", unfinishedSample().replace(R"("seat":3)", R"("seat":4)"),
            "the rules do not allow");
        row("newer", unfinishedSample().replace(R"("version":1)", R"("version":99)"),
            "newer version");
    }

    void aBadGameIsExplainedAndKept()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const QString kept = putFile(pathOf("playing/bad.json"), bytes);
        Table table = launch();
        const QString message = reply(table);
        QVERIFY2(message.contains(reason), qPrintable(message));
        QVERIFY2(message.endsWith(QDir::toNativeSeparators(kept)), qPrintable(message));
        QVERIFY(!table.sees("resumeButton"));

        table.click("savedButton");
        QVERIFY(table.text("gameList").contains(reason));
        QVERIFY(!table.find("openButton").isEnabled() && table.find("deleteButton").isEnabled());
        table.press(Qt::Key_Escape);
        table.game().start(smallParty());
        QCOMPARE(playThroughWarnings(table), QStringList());
        QVERIFY(QFile::exists(kept) && bytesOf(kept) == bytes);
    }

    void aBadFileHidesNoOtherAndReplacesNoneThatWasKept()
    {
        putFile(pathOf("playing/1.json"), unfinishedSample());
        putFile(pathOf("playing/2.json"), "second");
        putFile(pathOf("playing/2.json.kept"), "first");
        Table table = launch();
        reply(table);
        table.click("resumeButton");
        QVERIFY(table.game().isPlaying());
        QCOMPARE(bytesOf(pathOf("playing/2.json")), "second");

        QVERIFY(!table.game().resume(pathOf("playing/2.json")));
        QCOMPARE(bytesOf(pathOf("playing/2.json.kept")), "first");
        QCOMPARE(bytesOf(pathOf("playing/2.json.kept2")), "second");
    }

    void aBadPartyIsKeptWhereTheMessageSays()
    {
        const QByteArray newer =
            bytesOf(samplePath("v1/party.json")).replace(R"("version":1)", R"("version":99)");
        for (const QByteArray &bytes : {newer, newer.left(50)}) {
            putFile(pathOf("party.json"), bytes);
            QFile::remove(pathOf("groups.json"));
            Table table = launch();
            table.click("playButton");
            const QString kept = reply(table).section("It is kept as ", 1);
            table.addPlayers({"Ana", "Ben", "Cho"});
            table.click("startButton");
            table.click("beginButton");
            QCOMPARE(bytesOf(kept), bytes);
        }
    }

#ifdef Q_OS_LINUX
    void damagedScoresAreNamedAsTheArcadeOpens()
    {
        putFile(pathOf("scores.json"), bytesOf(samplePath("v1/scores.json")).left(40));
        const Table table = launch();
        table.click("snakeButton");
        const QString said = reply(table);
        QVERIFY2(said.contains("breaks off") && said.contains("scores.json.kept"),
                 qPrintable(said));
    }

    void aFullDiskWarnsOnceAndSparesTheFile()
    {
        Table table = launch();
        table.game().start(smallParty());
        table.playUntil(Stage::Dawn);
        const QString path = gamesIn(pathOf("playing")).value(0);
        const QByteArray before = bytesOf(path);

        const auto full = limitFilesTo(before.size() / 2);
        const QStringList warnings = playThroughWarnings(table);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.first().contains("disk may be full"));
        QCOMPARE(bytesOf(path), before);
        QCOMPARE(QDir(pathOf("playing")).entryList(QDir::Files).size(), 1);
        table.click("recapButton");
        QVERIFY(table.sees("chapterList"));
    }

    void leavingTellsWhetherTheGameIsSaved()
    {
        Table table = launch();
        {
            const auto full = limitFilesTo(0);
            table.game().start(smallParty());
            reply(table);
            table.playUntil(Stage::Dawn);
            table.window().close();
            QVERIFY(reply(table, QMessageBox::No).contains("could not be saved"));
        }
        table.proceed(); // There is room again, and the file catches up.
        table.window().close();
        QVERIFY(reply(table, QMessageBox::No).contains("It is saved"));
        QCOMPARE(readGame(gamesIn(pathOf("playing")).value(0)).actions.size(), 11U);
    }

    void aDetectiveCannotAskTwiceWhileTheDiskIsFull()
    {
        const Moves moves{{1, 0, Ability::Investigate, {2}}};
        Table table = launch();
        table.game().start(
            partyDealtByHand({Role::Detective, Role::Duck, Role::Goose, Role::Goose}));
        table.playUntil(Stage::Clues);
        const QString path = gamesIn(pathOf("playing")).value(0);
        const QByteArray before = bytesOf(path);
        {
            const auto full = limitFilesTo(0);
            table.proceed();
            reply(table);
            while (table.card().question->kind != Question::Kind::Answer)
                table.step(moves);
            goToTheTitle(table);
            QVERIFY(Archive(m_folder->path()).unfinished().isEmpty()); // for another copy

            table.click("resumeButton");
            QVERIFY(table.text("noteLabel").contains("has been opened"));
            table.proceed();
            QCOMPARE(table.text("answerLabel"), "Cho has harmed nobody tonight.");
            goToTheTitle(table);
            QCOMPARE(bytesOf(path), before);
        }
        table.game().abandon(); // There is room again.
        QVERIFY(readGame(path).actions.size() > parseGame(before).actions.size());
        QCOMPARE(QDir(m_folder->path()).entryList({"*.behind"}), QStringList());
    }

    void aGameThatEndedUnsavedIsNotOfferedAgain()
    {
        Table table = launch();
        table.game().start(smallParty());
        const auto full = limitFilesTo(0);
        playThroughWarnings(table);
        Archive &archive = table.services().archive;
        QVERIFY(archive.unfinished().isEmpty());
        QCOMPARE(archive.paths().size(), 1);
        QCOMPARE(archive.recap(archive.paths().first()).value().revelation,
                 table.game().recap()->revelation);
    }

    void theNextLaunchTellsOfLostMoves()
    {
        launch().game().start(smallParty());
        {
            const auto full = limitFilesTo(0);
            Table table = launch();
            table.click("resumeButton");
            reply(table);
            table.playUntil(Stage::Dawn);
        }
        Table table = launch();
        table.click("resumeButton");
        QVERIFY(reply(table).contains("goes on from an earlier point"));
        goToTheTitle(table);
        table.click("resumeButton");
        QVERIFY(table.shows<CoverPage>());
    }

    void aReadOnlyFolderWarnsOnceAndItsGameResumes()
    {
        launch().start(smallParty());
        const QString path = gamesIn(pathOf("playing")).value(0);
        const QByteArray before = bytesOf(path);
        putFile(path + ".lock", "left by a kill");
        const auto permit = [&](mode_t mode) {
            for (const QString &entry : {m_folder->path(), pathOf("playing"), path})
                chmod(QFile::encodeName(entry).constData(), mode);
        };
        permit(0555);
        // Permissions do not bind root, so root plays as the user "nobody".
        const bool isRoot = geteuid() == 0;
        const auto restore = qScopeGuard([&] {
            QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
            permit(0755);
        });
        if (isRoot && (setresuid(65534, 65534, 0) != 0 || !QFileInfo(path).isReadable()))
            QSKIP("There is no other user to play as");

        Table table = launch();
        table.click("resumeButton");
        const QStringList warnings = playThroughWarnings(table);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.first().contains("read-only"));
        QVERIFY(warnings.first().contains("may know more than they should"));
        QCOMPARE(bytesOf(path), before);
    }
#endif

    void twoCopiesKeepToTheirOwnGames()
    {
        FakeClock clock;
        Archive archive(m_folder->path());
        GameController other(clock, [] { return 1; }, &archive);
        other.start(smallParty({"Zed"}));
        const QString path = gamesIn(pathOf("playing")).value(0);

        Table table = launch();
        QVERIFY(!table.sees("resumeButton"));
        table.start(smallParty());
        other.removePlayer(4);
        const QByteArray before = bytesOf(path);
        QCOMPARE(playThroughWarnings(table), QStringList());
        QCOMPARE(bytesOf(path), before);
        QCOMPARE(readGame(path).actions, std::vector<Action>{Leave{4}});
        QCOMPARE(gamesIn(pathOf("finished")).size(), 1);
    }

    void aGameThatAnotherCopyTookIsNeitherResumedNorDeleted()
    {
        const QString path = putFile(pathOf("playing/1.json"), unfinishedSample());
        Table table = launch();
        FakeClock clock;
        Archive archive(m_folder->path());
        GameController other(clock, [] { return 1; }, &archive);
        QVERIFY(other.resume(path));
        table.click("resumeButton");
        QVERIFY(reply(table).contains("Another copy"));
        QVERIFY(table.shows<HomePage>() && !table.sees("resumeButton"));

        other.abandon();
        table.click("savedButton");
        QVERIFY(other.resume(path));
        table.click("deleteButton");
        reply(table, QMessageBox::Yes);
        QVERIFY(reply(table).contains("could not be deleted"));
        QVERIFY(QFile::exists(path));
    }

    void aLockThatNobodyHoldsHidesNoGame()
    {
        const QString path = putFile(pathOf("playing/1.json"), unfinishedSample());
        QByteArray signedByThisProcess; // as when a container gives every launch the same id
        {
            Table table = launch();
            table.click("resumeButton");
            signedByThisProcess = bytesOf(path + ".lock");
        }
        for (const QByteArray &lock : {signedByThisProcess, QByteArray(), QByteArray(40, '\0')}) {
            putFile(path + ".lock", lock);
            QVERIFY(launch().sees("resumeButton"));
        }
    }

private:
#ifdef Q_OS_LINUX
    /// While the result lives, a write past this size fails, as it does on a full disk.
    static QScopeGuard<std::function<void()>> limitFilesTo(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{bytes, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        return qScopeGuard(std::function<void()>([usual] { setrlimit(RLIMIT_FSIZE, &usual); }));
    }
#endif
};

const bool hasTroubleTest = addSuite<TroubleTest>("trouble_test");

} // namespace fowl::test

#include "trouble_test.moc"

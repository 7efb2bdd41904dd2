#include "core/replay.h"
#include "core/visibility.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "support/files.h"
#include "support/suite.h"

#include <QProcess>

namespace fowl::test {

/// The optional roles and the chores, in saved games and on the command line.
class RoleFilesTest : public QObject
{
    Q_OBJECT

    struct Run {
        QString out;
        QString err;
        int status;
    };

    static Run runProgram(const QStringList &arguments, const QByteArray &input = {})
    {
        QProcess program;
        program.start(FOWL_PROGRAM, arguments);
        program.write(input);
        program.closeWriteChannel();
        const bool hasEnded = program.waitForFinished();
        return {QString::fromUtf8(program.readAllStandardOutput()),
                QString::fromUtf8(program.readAllStandardError()),
                hasEnded && program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1};
    }

    const QString m_sample = samplePath("v1/chores-game.json");

private slots:
    void aVersion1GameWithChoresOpensWhole()
    {
        using enum Role;
        const GameRecord record = readGame(m_sample);
        QCOMPARE(record.deal, (std::vector{Sheriff, Vigilante, Bodyguard, Canadian, Spy,
                                           Professional, Vulture, Pigeon}));
        QVERIFY(record.party.rules.chores);
        QCOMPARE(record.actions.at(1), Action(Choose{0, {.points = 8}}));
        QCOMPARE(parseGame(serializeGame(record)), record);

        const std::unique_ptr<Game> game = replay(record);
        QVERIFY(game && game->isOver());
        QCOMPARE(game->birds().living(), (SeatSet{0, 1, 6, 7}));
        QCOMPARE(game->winner(), geese);
        QCOMPARE(revelation(*game)->chores->points, 56);
    }

    void impossiblePointsAreDamage()
    {
        for (const char *points : {"11", "-1", "1.5", "\"8\""}) {
            const QByteArray bytes =
                bytesOf(m_sample).replace("\"points\":8", "\"points\":" + QByteArray(points));
            QVERIFY_THROWS_EXCEPTION(FileError, parseGame(bytes));
        }
    }

    void theReplayTellsOfTheNewRoles()
    {
        const Run run = runProgram({"replay", m_sample, "--lang", "en"});
        QCOMPARE(run.status, 0);
        for (const char *line : {"a bodyguard died instead", "Dev was killed in the night, by Fay!",
                                 "chore: 8 of 10", "The geese's bar: 56 of 84 points"})
            QVERIFY2(run.out.contains(line), line);
    }

    void theCommandLineListsEveryRole()
    {
        for (const QString language : {"en", "ko"}) {
            const Run run = runProgram({"roles", "--lang", language});
            QCOMPARE(run.status, 0);
            const QStringList lines = run.out.split('\n', Qt::SkipEmptyParts);
            QCOMPARE(lines.size(), 26);
            for (const Role role : allRoles) {
                const QStringList fields = lines[codeOf(role)].trimmed().split('\t');
                QCOMPARE(fields.size(), 5);
                QCOMPARE(fields[0], factsOf(role).key.data());
                for (const QString &field : fields.mid(1))
                    QCOMPARE(field.toLatin1() == field.toUtf8(), language == "en");
            }
        }
    }

    void theTextGameKeepsToTheClassicRoles()
    {
        // The 7 is asked for again, so Ana is the duck and the game goes as if it were not there.
        const QByteArray rest = "2 1 Ben 5 1 Cho 5 1 Dev 5 3 Y Ben Y Cho Y Ana Y Ana\n";
        const Run plain = runProgram({"--lang", "en"}, "1 Ana " + rest);
        const Run run = runProgram({"--lang", "en"}, "1 Ana 7 " + rest);
        QCOMPARE(run.status, 0);
        QCOMPARE(plain.err, "");
        QCOMPARE(run.err.count('\n'), 1);
        QVERIFY(run.out.contains("Ana is a duck"));
    }
};

const bool hasRoleFilesTest = addSuite<RoleFilesTest>("role_files_test");

} // namespace fowl::test

#include "role_files_test.moc"

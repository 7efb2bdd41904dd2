#include "setup/group_editor.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/rosters.h"
#include "support/suite.h"
#include "support/table.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace fowl::test {

/// Getting the players in without typing them: from last time, or from a list.
class GroupTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static QString namesInSetup(const Table &table)
    {
        QStringList names;
        while (table.sees(QString("player%1").arg(names.size())))
            names << table.text(QString("player%1/nameEdit").arg(names.size()));
        return names.join('|');
    }

    static void paste(const Table &table, const QString &list)
    {
        QGuiApplication::clipboard()->setText(list);
        table.click("pasteButton");
    }

private slots:
    void theGroupAndItsSettingsOutlastALaunch()
    {
        const QTemporaryDir folder;
        Party played;
        QStringList setup;
        {
            Table table(Language::English, 1, folder.path());
            table.enter(partyDealtAtRandom({{Duck, 1}, {Dodo, 1}, {Goose, 3}}, {"민준", "A&B"}));
            table.select("votesBox", 3);
            for (const char *box : {"nightBox", "ballotBox", "minTurnBox", "discussionBox"})
                table.select(box, 1);
            table.select("killLimitBox", 2);
            setup = table.texts();
            table.click("startButton");
            table.click("beginButton");
            played = table.game().party();
        }
        QCOMPARE(played.rules, (HouseRules{.killLimit = 2,
                                           .night = NightKind::RoleOrder,
                                           .votes = VoteDisplay::Named,
                                           .pointing = true,
                                           .newsAtDawn = true}));
        QCOMPARE(played.options, (HostOptions{1, 60}));

        Table table(Language::English, 1, folder.path());
        table.click("playButton");
        table.click("moreRulesButton");
        QVERIFY(std::ranges::is_permutation(table.texts(), setup));
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().party(), played);
    }

    void aModeratorsRolesAreNotRemembered()
    {
        const auto storedAfter = [](const std::vector<Role> &roles) {
            const QTemporaryDir folder;
            Table(Language::English, 1, folder.path()).start(partyDealtByHand(roles));
            const Table table(Language::English, 1, folder.path());
            table.click("playButton");
            return QStringList{namesInSetup(table), bytesOf(folder.filePath("groups.json"))} +
                   table.texts();
        };
        const QStringList seen = storedAfter({Duck, Goose, Dodo, Goose});
        QCOMPARE(seen.first(), "Ana|Ben|Cho|Dev");
        QCOMPARE(storedAfter({Goose, Dodo, Goose, Duck}), seen);
    }

    void whatIsTypedIsStoredWhileTheSetupIsStillOpen()
    {
        const QTemporaryDir folder;
        const QTemporaryDir afterTheKill;
        {
            const Table table(Language::English, 1, folder.path());
            table.click("playButton");
            table.addPlayers({"Ana", "Ben", "Cho", "Dev"});
            table.type("newNameEdit", "Eli");
            table.type("player0/nameEdit", "Anna");
            for (const char *file : {"groups.json", "settings.ini"})
                QVERIFY(QFile::copy(folder.filePath(file), afterTheKill.filePath(file)));
        }
        const Table table(Language::English, 1, afterTheKill.path());
        table.click("playButton");
        QCOMPARE(namesInSetup(table), "Anna|Ben|Cho|Dev");
        QCOMPARE(table.text("newNameEdit"), "Eli");
    }

    void cancelKeepsWhatAnotherCopyStored()
    {
        const QTemporaryDir folder;
        const Table table(Language::English, 1, folder.path());
        table.click("playButton");
        table.addPlayers({"Ana"});

        RosterStore other(folder.path());
        GroupEditor groups(other, [] { return 1U; });
        groups.addGroup();
        groups.table().addPlayer("Zed");
        const QByteArray stored = bytesOf(folder.filePath("groups.json"));
        table.press(Qt::Key_Escape);
        QCOMPARE(bytesOf(folder.filePath("groups.json")), stored);
        table.click("playButton");
        QCOMPARE(namesInSetup(table), "Zed");
    }

    void aListIsPasted()
    {
        for (const bool byButton : {true, false}) {
            const Table table;
            table.click("playButton");
            if (byButton) {
                paste(table, "1. Ana\r\n2. Mary Ann\r\n3. 민준\r\n");
            } else {
                QGuiApplication::clipboard()->setText("1. Ana\r\n2. Mary Ann\r\n3. 민준\r\n");
                table.click("newNameEdit");
                table.press(Qt::Key_V, Qt::ControlModifier);
                table.press(Qt::Key_Return);
            }
            table.click("takeButton");
            QCOMPARE(namesInSetup(table), "Ana|Mary Ann|민준");
            QCOMPARE(table.text("newNameEdit"), "");
        }
    }

    void aListIsOpenedFromAFile()
    {
        const QTemporaryDir folder;
        const Table table;
        table.click("playButton");
        table.click("openListButton");
        auto &chooser = dynamic_cast<QFileDialog &>(table.front());
        table.type("fileNameEdit", putFile(folder.filePath("club.csv"), "No,Name\n1,Ana\n2,Ben\n"));
        static_cast<QDialog &>(chooser).accept();
        Table::settle();
        table.click("takeButton");
        QCOMPARE(namesInSetup(table), "Ana|Ben");
    }

    void namesThatCannotJoinAreLeftOut()
    {
        const Table table;
        table.click("playButton");
        paste(table, " \n");
        QVERIFY(table.text("nameErrorLabel").contains("Copy a list"));

        table.type("newNameEdit", "Zed"); // not yet added
        paste(table, "Ana\nWolfeschlegel\nBen\nzed");
        table.click("takeButton");
        QCOMPARE(namesInSetup(table), "Zed|Ana|Ben");
        table.addPlayers({"ANA"});
        QVERIFY(!table.text("nameErrorLabel").isEmpty());
        QCOMPARE(namesInSetup(table), "Zed|Ana|Ben");
    }
};

const bool hasGroupTest = addSuite<GroupTest>("group_test");

} // namespace fowl::test

#include "group_test.moc"

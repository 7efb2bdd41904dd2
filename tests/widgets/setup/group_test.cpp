#include "support/files.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"

#include <QClipboard>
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
        QCOMPARE(played.rules,
                 (HouseRules{2, NightKind::RoleOrder, VoteDisplay::Named, false, true}));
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
            return QStringList{namesInSetup(table), bytesOf(folder.filePath("party.json")),
                               bytesOf(folder.filePath("groups.json"))} +
                   table.texts();
        };
        const QStringList seen = storedAfter({Duck, Goose, Dodo, Goose});
        QCOMPARE(seen.first(), "Ana|Ben|Cho|Dev");
        QCOMPARE(storedAfter({Goose, Dodo, Goose, Duck}), seen);
    }

    void aListIsPasted_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *form, const QString &list,
                            const QString &names = "Ana|Mary Ann|민준") {
            QTest::newRow(form) << list << names;
        };
        row("lines", "Ana\nMary Ann\n민준\n");
        row("Windows", "Ana\r\n\r\n Mary  Ann \r\n민준\r\n");
        row("commas", "Ana,Mary Ann, 민준,");
        row("semicolons", "Ana; Mary Ann;민준");
        row("tabs", "Ana\tMary Ann\t\t민준");
        row("wide commas", "Ana，Mary\u00a0Ann、민준");
        row("macOS", QString("Ana\rMary Ann\r민준").normalized(QString::NormalizationForm_D));
        row("numbered", "1. Ana\n2) Mary Ann\n10.민준");
        row("other numbers", "(1) Ana\n#2 Mary Ann\n3번 민준");
        row("one line", "1. Ana 2. Mary Ann 3. 민준");
        row("circled", "①Ana ② Mary Ann ③민준");
        row("bare numbers", "1 Ana\n2 Mary Ann\n3 민준");
        row("bullets", "- Ana\n* Mary Ann\n•\t민준");
        row("a word processor", "1.\tAna\n2.\tMary Ann\n3.\t민준");
        row("a sheet", "No\tName\n1\tAna\n2\tMary Ann\n3\t민준\n");
        row("a wide sheet", "Sign-up\n\n번호,이름,메모\n1,Ana,late\n3,Mary Ann\n4,민준,\n");
        row("a sheet with no headings", "1\tAna\n2\tMary Ann\n3\t민준\n");
        row("quoted", "\"이름\"\n\"Ana\"\n\"\"\n\"Mary Ann\"\n“민준”");
        row("a lead-in", "Players: Ana, Mary Ann, 민준");
        row("a title", "Friday night:\nAna\nMary Ann\n민준");
        row("names that are numbers", "7, 1, 2, 50 Cent", "7|1|2|50 Cent");
        row("names like numbering", "No, 3.14, 2번타자, -_-", "No|3.14|2번타자|-_-");
        row("one name", "Player", "Player");
    }

    void aListIsPasted()
    {
        QFETCH(QString, list);
        QFETCH(QString, names);
        for (const bool byButton : {true, false}) {
            const Table table;
            table.click("playButton");
            if (byButton) {
                paste(table, list);
            } else {
                QGuiApplication::clipboard()->setText(list);
                table.click("newNameEdit");
                table.press(Qt::Key_V, Qt::ControlModifier);
                table.press(Qt::Key_Return);
            }
            QCOMPARE(namesInSetup(table), names);
            QCOMPARE(table.text("nameErrorLabel"), "");
        }
    }

    void namesThatCannotJoinStayInTheBox()
    {
        const Table table;
        table.click("playButton");
        paste(table, " \n");
        QVERIFY(table.text("nameErrorLabel").contains("Copy a list"));

        table.type("newNameEdit", "Zed"); // not yet added
        paste(table, "Ana\nWolfeschlegel\nBen\nAna");
        QCOMPARE(namesInSetup(table), "Zed|Ana|Ben");
        QCOMPARE(table.text("newNameEdit"), "Wolfeschlegel, Ana");
        QVERIFY(table.text("nameErrorLabel").contains("at most 12"));

        table.type("newNameEdit", "");
        paste(table, "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s");
        QCOMPARE(table.text("newNameEdit"), "r, s");
        QVERIFY(table.text("nameErrorLabel").contains("at most 20"));
    }
};

const bool hasGroupTest = addSuite<GroupTest>("group_test");

} // namespace fowl::test

#include "group_test.moc"

#include "setup/solo_party.h"
#include "support/files.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/rosters.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/names.h"
#include "widgets/setup/rematch_dialog.h"
#include "widgets/setup/setup_dialog.h"

#include <QListWidget>

namespace fowl::test {

/// A group that comes back: its people, their birds and their records, over several games.
class GroupEveningTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000; ///< In milliseconds, for a slow build.

    static QString seated(const Table &table)
    {
        return Names::of(dynamic_cast<SetupDialog &>(table.front()).roster().group().party)
            .join(' ');
    }

    static void pickMember(const Table &table, const QString &name)
    {
        auto &list = table.find<QListWidget>("memberList");
        const QRect row = list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0));
        table.clickAt(Table::placeOf(*list.viewport()).topLeft() + row.center());
    }

    static void tickMember(const Table &table, const QString &name)
    {
        pickMember(table, name);
        table.press(Qt::Key_Space);
    }

    static QString recordOf(const Table &table, const QString &name)
    {
        pickMember(table, name);
        const bool isCounted = QTest::qWaitFor(
            [&table] { return !table.text("recordText").startsWith("Counting"); }, patience);
        return isCounted ? table.text("recordText") : QString();
    }

    /// From the setup, with its deal by hand shown. Everyone votes for the duck.
    static void exileTheDuck(Table &table, Seat duck)
    {
        for (Seat seat = 0; table.sees(QString("player%1").arg(seat)); ++seat) {
            table.select(QString("player%1/roleBox").arg(seat),
                         codeOf(seat == duck ? Role::Duck : Role::Goose));
        }
        table.click("startButton");
        table.click("beginButton");
        table.playUntil(Stage::Over, {{1, Move::everyone, Ability::Vote, {duck}}});
    }

    static void leaveAndLose(Table &table)
    {
        table.start(
            partyDealtByHand({Role::Duck, Role::Goose, Role::Goose, Role::Goose, Role::Goose}));
        table.game().removePlayer(3);
        Table::settle();
        table.playUntil(Stage::Over, {{1, Move::everyone, Ability::Vote, {0}}});
    }

private slots:
    void aGroupIsKeptOverSeveralGames()
    {
        const QTemporaryDir folder;
        Party first;
        {
            Table table(Language::English, 1, folder.path());
            table.enter(smallParty());
            table.click("player2/portrait");
            QCOMPARE(table.text("personLabel"), "Cho");
            table.click("colour11");
            table.click("hat7");
            table.type("groupNameEdit", "Fridays");
            table.click("closeSheetButton");
            exileTheDuck(table, 0);
            first = table.game().party();
            QCOMPARE(first.plumageOf(2), (Plumage{11, 7}));

            // Ben goes home, and Ana takes another name.
            table.click("setupButton");
            table.click("player1/removeButton");
            table.type("player0/nameEdit", "Anna");
            table.click("showDealButton");
            exileTheDuck(table, 1);
            const Party &second = table.game().party();
            QCOMPARE(Names::of(second).join(' '), "Anna Cho Dev Eli");
            for (Seat seat = 0; seat < second.size(); ++seat)
                QCOMPARE(second.plumageOf(seat), first.plumageOf(seat == 0 ? 0 : seat + 1));
        }

        Table table(Language::English, 2, folder.path());
        table.click("playButton");
        table.click("groupButton");
        QCOMPARE(table.text("groupBox"), "Fridays");
        const QString record = recordOf(table, "Anna");
        QVERIFY2(record.startsWith("2 games, 1 won"), qPrintable(record));
        QVERIFY(record.contains("Goose: won 1 of 1") && record.contains("Duck: won 0 of 1"));
        QVERIFY(recordOf(table, "Ben").startsWith("1 game, 1 won"));
        tickMember(table, "Ben");
        tickMember(table, "Dev");
        QCOMPARE(seated(table), "Anna Cho Eli Ben");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().party().plumageOf(3), first.plumageOf(1));
    }

    void eachGroupHasItsOwnPeopleAndStyle()
    {
        Table table;
        table.enter(smallParty());
        table.click("groupButton");
        table.click("newGroupButton");
        table.type("groupNameEdit", "Group 1");
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("groupErrorLabel"), "Another group already has that name.");
        table.type("groupNameEdit", "Work");
        table.click("closeSheetButton");
        table.addPlayers({"Zed", "Cho", "Yan"});
        table.click("startButton");
        const Party work = tableIn(table.services().rosters);
        QCOMPARE(styleOf(work.rules), Style::Party);

        table.click("backButton");
        table.click("groupButton");
        table.select("groupBox", 0);
        QCOMPARE(seated(table), "Ana Ben Cho Dev Eli");
        table.click("startButton");
        const Party friends = tableIn(table.services().rosters);
        QCOMPARE(styleOf(friends.rules), Style::Classic);
        QCOMPARE(friends.deck, smallParty().deck);
        QCOMPARE(work.players[1].plumage, friends.players[2].plumage);

        table.click("backButton");
        table.click("groupButton");
        pickMember(table, "Cho");
        table.click("deletePersonButton");
        reply(table, QMessageBox::Yes);
        table.click("deleteGroupButton");
        reply(table, QMessageBox::Yes);
        QCOMPARE(table.text("groupBox"), "Work");
        QCOMPARE(table.text("memberList"), "Zed\nYan");
        QCOMPARE(seated(table), "Zed Yan");
    }

    void theRematchLeavesOutWhoeverLeft()
    {
        Table table;
        leaveAndLose(table);
        table.click("againButton");
        QVERIFY(table.shows<RematchDialog>());
        QVERIFY(table.text("questionLabel").startsWith("Dev left"));
        table.click("rematchButton");
        table.click("beginButton");
        QCOMPARE(table.game().names().join(' '), "Ana Ben Cho Eli");
        QCOMPARE(table.game().table().deck.size(), 4);
        QCOMPARE(table.game().party().plumageOf(3), (Plumage{4, 4}));
        QCOMPARE(table.services().rosters.roster().group().members.size(), 5U);
    }

    void theRematchDealsInWhoeverIsBack()
    {
        Table table;
        leaveAndLose(table);
        table.click("againButton");
        table.click("seat3");
        table.click("rematchButton");
        QVERIFY(table.game().isPlaying());
        QCOMPARE(table.game().names().join(' '), "Ana Ben Cho Dev Eli");
        QCOMPARE(Names::of(tableIn(table.services().rosters)).join(' '), "Ana Ben Cho Dev Eli");
    }

    void whoeverLeftIsNotSeatedByTheSetupOrARestart()
    {
        const QTemporaryDir folder;
        Table table(Language::English, 1, folder.path());
        leaveAndLose(table);
        RosterStore nextLaunch(folder.path());
        QCOMPARE(Names::of(tableIn(nextLaunch)).join(' '), "Ana Ben Cho Eli");
        table.click("setupButton");
        QCOMPARE(seated(table), "Ana Ben Cho Eli");
        table.click("groupButton");
        tickMember(table, "Dev");
        QCOMPARE(seated(table), "Ana Ben Cho Eli Dev");
    }

    void aResumedGameLeavesTheGroupAsItIs_data()
    {
        QTest::addColumn<Party>("party");
        QTest::newRow("alone") << soloParty("Robin", {{Role::Duck, 2}, {Role::Goose, 6}});
        QTest::newRow("of other people") << smallParty({"Zed", "Yan"});
    }

    void aResumedGameLeavesTheGroupAsItIs()
    {
        QFETCH(Party, party);
        const QTemporaryDir folder;
        {
            Table table(Language::English, 1, folder.path());
            table.enter(smallParty());
            table.game().start(party);
        }
        const QByteArray stored = bytesOf(folder.filePath("groups.json"));
        Table table(Language::English, 1, folder.path());
        table.click("resumeButton");
        for (Seat seat = party.size() - 1; seat >= 0; --seat)
            table.game().removePlayer(seat);
        Table::settle();
        table.playUntil(Stage::Over);
        table.click("setupButton");
        QCOMPARE(table.shows<SetupDialog>(), !party.isAlone());
        table.press(Qt::Key_Escape);
        QCOMPARE(bytesOf(folder.filePath("groups.json")), stored);
    }
};

const bool hasGroupEveningTest = addSuite<GroupEveningTest>("group_evening_test");

} // namespace fowl::test

#include "group_evening_test.moc"

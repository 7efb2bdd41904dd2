#include "model/proposed_deck.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/title/home_page.h"

namespace fowl::test {

class SetupTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static QString listedNames(const Table &table)
    {
        QStringList names;
        while (table.sees(QString("player%1").arg(names.size())))
            names << table.text(QString("player%1/nameEdit").arg(names.size()));
        return names.join(' ');
    }

    static Deck listedDeck(const Table &table)
    {
        Deck deck;
        for (const Role role : classicRoles)
            deck.setCount(role, table.text(QString("deck%1/countLabel").arg(codeOf(role))).toInt());
        return deck;
    }

    static void openWithFour(const Table &table)
    {
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho", "Dev"});
    }

    static Party begin(Table &table)
    {
        table.click("startButton");
        table.click("beginButton");
        return table.game().party();
    }

private slots:
    void namesAndStartAreEnough()
    {
        Table table;
        table.click("playButton");
        for (const char *name : {"Ana", "Ben", " Mary  Ann ", "Dev"}) {
            table.type("newNameEdit", name);
            table.press(Qt::Key_Return);
            QCOMPARE(table.text("newNameEdit"), "");
        }
        table.type("newNameEdit", "Eli"); // never added, but meant to play
        QCOMPARE(begin(table).deck, proposedDeck(5));
        QCOMPARE(table.game().names().join(','), "Ana,Ben,Mary Ann,Dev,Eli");
    }

    void aRefusedNameSaysWhy_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        QTest::newRow("empty") << " "
                               << "empty";
        QTest::newRow("long") << "Wolfeschlegel"
                              << "at most 12";
        QTest::newRow("taken") << "Ben"
                               << "already";
    }

    void aRefusedNameSaysWhy()
    {
        QFETCH(QString, name);
        QFETCH(QString, reason);
        Table table;
        openWithFour(table);
        table.addPlayers({name});
        QVERIFY(table.text("nameErrorLabel").contains(reason));
        QCOMPARE(table.text("newNameEdit"), name.trimmed());

        table.addPlayers({"Eli"});
        QCOMPARE(table.text("nameErrorLabel"), "");
        table.type("player0/nameEdit", name);
        table.press(Qt::Key_Return);
        QVERIFY(table.text("nameErrorLabel").contains(reason));
        QCOMPARE(table.text("player0/nameEdit"), name);
        table.click("player0/downButton");
        QCOMPARE(listedNames(table), "Ben Ana Cho Dev Eli");
    }

    void startDoesNotDropARefusedRename()
    {
        Table table;
        openWithFour(table);
        table.type("player0/nameEdit", "Ben");
        table.click("startButton");
        QVERIFY(table.shows<SetupDialog>());
        QVERIFY(table.text("nameErrorLabel").contains("already"));
    }

    void playersAreRenamedMovedAndRemoved()
    {
        Table table;
        openWithFour(table);
        QVERIFY(!table.find("player0/upButton").isEnabled());
        QVERIFY(!table.find("player3/downButton").isEnabled());
        table.type("player1/nameEdit", "Bea");
        table.click("player1/upButton");
        QCOMPARE(listedNames(table), "Bea Ana Cho Dev");
        table.click("player2/downButton");
        table.click("player1/removeButton");
        QCOMPARE(listedNames(table), "Bea Dev Cho");
        table.type("player2/nameEdit", "Chloe");
        begin(table);
        QCOMPARE(table.game().names().join(' '), "Bea Dev Chloe");
    }

    void anUnfinishedRenameStaysWithItsPlayer_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("names");
        QTest::newRow("another is removed") << "player0/removeButton"
                                            << "Ben Chloe Dev";
        QTest::newRow("one moves down") << "player1/downButton"
                                        << "Ana Chloe Ben Dev";
        QTest::newRow("one moves up") << "player3/upButton"
                                      << "Ana Ben Dev Chloe";
    }

    void anUnfinishedRenameStaysWithItsPlayer()
    {
        QFETCH(QString, button);
        QFETCH(QString, names);
        Table table;
        openWithFour(table);
        table.type("player2/nameEdit", "Chloe");
        table.click(button);
        begin(table);
        QCOMPARE(table.game().names().join(' '), names);
    }

    void countsAreEditedAndProposed()
    {
        Table table;
        openWithFour(table);
        QCOMPARE(listedDeck(table), proposedDeck(4));
        table.click("deck3/fewerButton");
        QCOMPARE(listedDeck(table), (Deck{{Falcon, 1}, {Duck, 1}, {Goose, 2}}));
        QVERIFY(!table.find("deck0/moreButton").isEnabled());
        QVERIFY(!table.find("deck3/fewerButton").isEnabled());
        table.click("proposeButton");
        QCOMPARE(listedDeck(table), proposedDeck(4));
        table.click("deck0/fewerButton");
        table.click("deck6/moreButton");
        QCOMPARE(begin(table).deck, (Deck{{Duck, 1}, {Detective, 1}, {Goose, 1}, {Dodo, 1}}));
    }

    void aRoleGivenByHandMovesWithItsPlayer()
    {
        Table table;
        openWithFour(table);
        QVERIFY(!table.sees("player0/roleBox"));
        table.select("dealBox", 1);
        table.select("player0/roleBox", codeOf(Assassin));
        table.click("player0/downButton");
        QCOMPARE(table.text("player1/roleBox"), "Assassin Duck");
        QCOMPARE(listedDeck(table), (Deck{{Assassin, 1}, {Goose, 3}}));
        QVERIFY(!table.sees("deck2/moreButton"));
        begin(table);
        for (Seat seat = 0; seat < 4; ++seat) {
            table.playUntil(Stage::Night, {}, seat);
            table.proceed();
            QCOMPARE(table.text("roleLabel"), seat == 1 ? "Assassin Duck" : "Goose");
        }
    }

    void theHouseRulesReachTheGame()
    {
        Table table;
        openWithFour(table);
        table.select("killLimitBox", 3);
        table.select("discussionBox", 5);
        QVERIFY(!table.text("nightNote").contains("gives roles away"));
        table.select("nightBox", 1);
        QVERIFY(table.text("nightNote").contains("gives roles away"));

        // They also survive a trip to the briefing and back.
        table.click("startButton");
        table.click("backButton");
        QCOMPARE(table.text("killLimitBox"), "3");
        QCOMPARE(begin(table).options.discussionSeconds, 300);
        QCOMPARE(table.game().table().rules, (HouseRules{3, NightKind::RoleOrder}));
    }

    void cancelKeepsTheNames()
    {
        Table table;
        openWithFour(table);
        table.press(Qt::Key_Escape);
        QVERIFY(table.shows<HomePage>());
        table.click("playButton");
        QCOMPARE(listedNames(table), "Ana Ben Cho Dev");
    }

    void theAdviceSaysWhy_data()
    {
        QTest::addColumn<Party>("party");
        QTest::addColumn<bool>("canStart");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *advice, bool canStart, const std::vector<Role> &roles,
                            int killLimit = 1) {
            QTest::addRow("%s, limit %d", advice, killLimit)
                << partyDealtByHand(roles, {killLimit}) << canStart << advice;
        };
        row("Add 3 more players", false, {});
        row("Add 1 more player ", false, {Duck, Goose});
        row("only one Falcon", false, {Falcon, Falcon, Goose, Goose});
        row("only one Dodo", false, {Dodo, Dodo, Duck, Goose});
        row("geese would win at once", false, {Goose, Detective, Goose, Dodo});
        row("ducks would win at once", false, {Duck, Duck, Goose, Goose});
        row("first killer can always win", true, {Duck, Goose, Goose});
        row("ducks can force a win", true, {Duck, Duck, Goose, Goose, Goose});
        row("Ready for 6 players", true, {Duck, Duck, Goose, Goose, Goose, Goose});
        row("ducks can force a win", true, {Duck, Duck, Goose, Goose, Goose, Goose}, 2);
    }

    void theAdviceSaysWhy()
    {
        QFETCH(Party, party);
        QFETCH(bool, canStart);
        QFETCH(QString, advice);
        Table table;
        table.enter(party);
        QVERIFY2(table.text("adviceLabel").contains(advice), qPrintable(table.text("adviceLabel")));
        table.clickAt(Table::placeOf(table.find("startButton")).center());
        QCOMPARE(table.shows<SetupDialog>(), !canStart);
    }

    void aDeckOfTheWrongSizeCannotStart()
    {
        Table table;
        openWithFour(table);
        table.click("deck5/moreButton");
        QCOMPARE(table.text("adviceLabel"), "The deck has 5 cards for 4 players.");
        QVERIFY(!table.find("startButton").isEnabled());
        table.addPlayers({"Eli"});
        QVERIFY(table.find("startButton").isEnabled());
    }
};

const bool hasSetupTest = addSuite<SetupTest>("setup_test");

} // namespace fowl::test

#include "setup_test.moc"

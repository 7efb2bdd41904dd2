#include "model/proposed_deck.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/title/home_page.h"

#include <QAbstractButton>
#include <QComboBox>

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

    /// With the roles open.
    static Deck listedDeck(const Table &table)
    {
        Deck deck;
        for (const Role role : allRoles)
            deck.setCount(role, table.text(QString("deck%1/countLabel").arg(codeOf(role))).toInt());
        return deck;
    }

    static Deck firstDeck(int players)
    {
        return proposedDeck(players, Style::Party, DeckKind::First);
    }

    static std::vector<Role> shownDeal(const Table &table)
    {
        std::vector<Role> deal;
        while (table.sees(QString("player%1/roleBox").arg(deal.size()))) {
            const auto &box = table.find<QComboBox>(QString("player%1/roleBox").arg(deal.size()));
            deal.push_back(allRoles[box.currentIndex()]);
        }
        return deal;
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
        QCOMPARE(begin(table).deck, firstDeck(5));
        QCOMPARE(styleOf(table.game().party().rules), Style::Party);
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

    void eachStyleReachesTheGameWithItsOwnDeck()
    {
        Table table;
        openWithFour(table);
        QVERIFY(table.find<QAbstractButton>("partyStyle").isChecked());
        QVERIFY(!table.sees("nightBox") && !table.sees("deck2"));
        table.click("mixedDeckButton");
        for (const auto &[card, style] : {std::pair("classicStyle", Style::Classic),
                                          std::pair("moderatorStyle", Style::Moderator),
                                          std::pair("partyStyle", Style::Party)}) {
            table.click(card);
            QVERIFY(table.find<QAbstractButton>(card).isChecked());
            const Party party = dynamic_cast<SetupDialog &>(table.front()).partyToPlay();
            QCOMPARE(party.rules, withStyle({}, style));
            QCOMPARE(party.deck, proposedDeck(4, style, DeckKind::Mixed));
        }
    }

    void eachRuleIsSwitchedAlone()
    {
        Table table;
        openWithFour(table);
        table.click("classicStyle");
        table.click("moreRulesButton");
        for (const auto &[box, rules] :
             {std::pair("ballotBox", HouseRules{.pointing = true}),
              std::pair("firstNightBox", HouseRules{.gentleFirstNight = true}),
              std::pair("ghostsBox", HouseRules{.ghosts = true}),
              std::pair("dawnCheckBox", HouseRules{.dawnCheck = true})}) {
            table.select(box, 1);
            QCOMPARE(dynamic_cast<SetupDialog &>(table.front()).partyToPlay().rules, rules);
            table.select(box, 0);
        }
        table.select("nightBox", static_cast<int>(NightKind::Tracks));
        table.click("moreRulesButton");
        QCOMPARE(table.find("partyStyle").accessibleName(), "Party, your way");
        QCOMPARE(forNewGame(begin(table).rules), HouseRules{.night = NightKind::Tracks});
    }

    void partysRulesAreTracksAndARunoff()
    {
        Table table;
        table.enter(partyDealtAtRandom({{Falcon, 1}, {Duck, 1}, {Goose, 6}}));
        table.select("nightBox", 2);
        table.select("ballotBox", 2);
        QCOMPARE(table.find<QComboBox>("nightBox").count(), 3);
        QVERIFY(
            table.text("nightNote").contains(QString("%1 places").arg(proposedWeather(8).places)));
        QCOMPARE(table.text("adviceLabel"), "Ready for 8 players.");
        QCOMPARE(forNewGame(begin(table).rules),
                 (HouseRules{.night = NightKind::Tracks, .pointing = true, .runoff = true}));
    }

    void aSmallTableGetsAShortCaseUnlessItsDeckOrTheHostSaysOtherwise()
    {
        Table table;
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho", "Dev", "Eli"});
        QVERIFY(table.text("adviceLabel").startsWith("A short case for 5"));
        table.click("moreRolesButton");
        table.click(QString("deck%1/moreButton").arg(codeOf(Role::Doctor)));
        QCOMPARE(table.text("adviceLabel"),
                 "This will be a full game, since a short case has no use for: Doctor Goose");
        table.click("closeSheetButton");
        table.click("firstDeckButton");
        table.click("moreRulesButton");
        table.select("lengthBox", 2);
        QCOMPARE(table.text("adviceLabel"), "Ready for 5 players.");
        table.select("lengthBox", 0);
        table.addPlayers({"Fay", "Gus"});
        QCOMPARE(table.text("adviceLabel"), "Ready for 7 players.");
        table.select("lengthBox", 1);
        QVERIFY(table.text("adviceLabel").startsWith("A short case for 7"));
        table.click("startButton");
        table.click("beginButton");
        QVERIFY(!table.game().table().isVoteAhead);
    }

    void countsAreEditedAndProposed()
    {
        Table table;
        table.enter(partyDealtAtRandom({{Duck, 1}, {Detective, 1}, {Goose, 3}}));
        table.click("moreRolesButton");
        table.click("deck3/fewerButton");
        table.click("deck0/moreButton");
        QCOMPARE(listedDeck(table), (Deck{{Falcon, 1}, {Duck, 1}, {Goose, 3}}));
        QVERIFY(!table.find("deck0/moreButton").isEnabled());
        QVERIFY(!table.find("deck3/fewerButton").isEnabled());
        const QString lovers = QString("deck%1/").arg(codeOf(Lover));
        table.click(lovers + "moreButton");
        QCOMPARE(listedDeck(table), (Deck{{Falcon, 1}, {Duck, 1}, {Goose, 1}, {Lover, 2}}));
        table.click(lovers + "fewerButton");
        QCOMPARE(listedDeck(table).count(Lover), 0);
        table.click("proposeButton");
        const Deck proposal = proposedDeck(5, Style::Classic, DeckKind::First);
        QCOMPARE(listedDeck(table), proposal);
        table.press(Qt::Key_Escape); // leaves the roles, and not the setup
        QVERIFY(table.sees("player0"));
        QCOMPARE(begin(table).deck, proposal);
    }

    void dealingByHandStartsFromARandomDealThatTheBriefingNeverShows()
    {
        Table table;
        const Deck deck{{Duck, 2}, {Detective, 1}, {Dodo, 1}, {Goose, 3}};
        table.enter(partyDealtAtRandom(deck));
        QVERIFY(shownDeal(table).empty());
        table.select("dealBox", 1);
        const std::vector<Role> first = shownDeal(table);
        table.select("dealBox", 0);
        table.select("dealBox", 1);
        std::vector<Role> deal = shownDeal(table);
        QCOMPARE(Deck::of(deal), deck);
        QVERIFY(deal != first);

        table.select("player0/roleBox", codeOf(Assassin));
        for (const char *button : {"showDealButton", "player0/downButton", "showDealButton"})
            table.click(button);
        deal[0] = std::exchange(deal[1], Assassin);
        QCOMPARE(shownDeal(table), deal);
        table.click("startButton");
        table.click("backButton");
        QVERIFY(!table.front().findChild<QComboBox *>("roleBox"));
        table.click("showDealButton");
        QCOMPARE(shownDeal(table), deal);
        begin(table);
        for (Seat seat = 0; seat < 2; ++seat) {
            table.playUntil(Stage::Night, {}, seat);
            table.proceed();
            QCOMPARE(table.card().role, deal[seat]);
        }
    }

    void theHouseRulesReachTheGame()
    {
        Table table;
        openWithFour(table);
        table.click("classicStyle");
        table.click("moreRulesButton");
        table.select("killLimitBox", 3);
        table.select("discussionBox", 5);
        QVERIFY(!table.text("nightNote").contains("gives roles away"));
        table.select("nightBox", 1);
        QVERIFY(table.text("nightNote").contains("gives roles away"));

        // They also survive a trip to the briefing and back.
        table.click("startButton");
        table.click("backButton");
        table.click("moreRulesButton");
        QCOMPARE(table.text("killLimitBox"), "3");
        QCOMPARE(begin(table).options.discussionSeconds, 300);
        QCOMPARE(table.game().table().rules,
                 (HouseRules{.killLimit = 3, .night = NightKind::RoleOrder, .newsAtDawn = true}));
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
        row("one pair", false, {Lover, Duck, Goose, Goose});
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
        table.click("moreRolesButton");
        table.click("deck5/moreButton");
        table.click("closeSheetButton");
        QCOMPARE(table.text("adviceLabel"), "The deck has 5 cards for 4 players.");
        QVERIFY(!table.find("startButton").isEnabled());
        table.addPlayers({"Eli"});
        QVERIFY(table.find("startButton").isEnabled());
    }
};

const bool hasSetupTest = addSuite<SetupTest>("setup_test");

} // namespace fowl::test

#include "setup_test.moc"

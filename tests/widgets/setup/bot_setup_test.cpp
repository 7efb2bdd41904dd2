#include "model/proposed_deck.h"
#include "setup/balance_meter.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"

namespace fowl::test {

/// Bots and the balance meter in the setup.
class BotSetupTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr int patience = 120'000; ///< In milliseconds, for a slow build.

private slots:
    void aSmallTableIsOfferedBots()
    {
        Table table;
        table.click("playButton");
        QVERIFY(!table.sees("fillButton"));
        table.addPlayers({"Pip", "Ben"}); // the first is also a bot's name
        QCOMPARE(table.text("fillButton"), "A small table? Add 2 bots");
        table.click("fillButton");
        QVERIFY(!table.sees("fillButton"));
        table.click("addBotButton");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().party().people(), SeatSet({0, 1}));
        QCOMPARE(table.game().party().deck, proposedDeck(5, Style::Party, DeckKind::First));
        QCOMPARE(table.game().names().count("Pip"), 1);
    }

    void botsCanFillThePond()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            const Table table(language);
            table.click("playButton");
            for (int seat = 0; seat < maxPartySize; ++seat)
                table.click("addBotButton");
            QVERIFY(table.sees("player19") && !table.find("addBotButton").isEnabled());
            QVERIFY(table.find("startButton").isEnabled());
        }
    }

    void aSeatGoesFromPersonToSharpToCasualAndBack()
    {
        Table table;
        table.enter(smallParty());
        table.click("showDealButton");
        for (Seat seat = 1; seat <= 3; ++seat) {
            for (int click = 0; click < seat; ++click)
                table.click(QString("player%1/botButton").arg(seat));
        }
        QCOMPARE(table.text("player1/botButton"), "Sharp");
        QCOMPARE(table.text("player2/botButton"), "Casual");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().party().people(), SeatSet({0, 3, 4}));
        QCOMPARE(table.game().party().players[2].bot, BotLevel::Casual);
    }

    void theMeterSaysWhatItIsAndStartsAgainOnAChange()
    {
        Table table;
        table.click("playButton");
        QCOMPARE(table.text("methodLabel"), "Shown once the game can start.");
        table.press(Qt::Key_Escape);
        table.enter(partyDealtAtRandom({{Falcon, 1}, {Duck, 1}, {Goose, 2}}));
        QCOMPARE(table.text("methodLabel"), "Simulating…");
        table.clock().advance(BalanceMeter::settleTime);
        const auto &meter = *table.front().findChild<BalanceMeter *>();
        QTRY_COMPARE_WITH_TIMEOUT(meter.tally()->games, BalanceMeter::gamesWanted, patience);
        const QString shares = table.text("sharesLabel");
        QVERIFY2(shares.startsWith("Geese") && shares.contains("Falcon"), qPrintable(shares));

        const QString pace = table.text("paceLabel");
        QVERIFY2(pace.contains("min") && pace.contains("hand-offs"), qPrintable(pace));

        table.click("player0/botButton"); // no change to the game, but fewer hand-offs
        QCOMPARE(table.text("sharesLabel"), shares);
        QVERIFY(table.text("paceLabel") != pace);
        table.click("moreRolesButton");
        table.click(QString("deck%1/fewerButton").arg(codeOf(Falcon)));
        QCOMPARE(table.text("methodLabel"), "Simulating…");
        QCOMPARE(table.text("sharesLabel"), "");
        table.clock().advance(BalanceMeter::settleTime);
        QTRY_VERIFY_WITH_TIMEOUT(table.text("sharesLabel").contains("Ducks"), patience);
        QVERIFY(!table.text("sharesLabel").contains("Falcon"));

        table.click(QString("deck%1/fewerButton").arg(codeOf(Duck)));
        QCOMPARE(table.text("methodLabel"), "Shown once the game can start.");
    }

    void theMinutesFollowTheStatedAssumptions()
    {
        const Pace pace{.rounds = 2.5, .handOffs = 20};
        Party party = partyOfEveryRole();
        QCOMPARE(GameLength(pace, party).minutes, 15); // 20 turns of 15 s, 2.5 rounds of 4 min
        party.options.discussionSeconds = 60;
        party.players[0].bot = party.players[1].bot = BotLevel::Sharp;
        QCOMPARE(GameLength(pace, party).handOffs, 15);
        party.rules.chores = true;
        QCOMPARE(GameLength(pace, party).minutes, 11); // 15 turns, 2.5 rounds of 3 min

        // 8 turns, a talk of 1 min and one of 3, and 2 min of other pages
        party = partyDealtAtRandom({{Duck, 1}, {Goose, 3}});
        party.rules = withStyle({}, Style::Party);
        QCOMPARE(GameLength({.rounds = 2, .handOffs = 8}, party).minutes, 8);
    }
};

const bool hasBotSetupTest = addSuite<BotSetupTest>("bot_setup_test");

} // namespace fowl::test

#include "bot_setup_test.moc"

#include "model/roster.h"
#include "setup/solo_party.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/pond/pond_view.h"
#include "widgets/table/gallery/out_dialog.h"

namespace fowl::test {

/// One person among bots: from the title's button to watching the end.
class SoloTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// The person in seat 0 has a card to choose, and two bots are ducks.
    static Party loneParty(Role own, HouseRules rules = {})
    {
        Party party = partyDealtByHand(
            {own, Duck, Duck, Goose, Goose, Goose, Goose, Goose, Goose, Goose}, rules);
        for (Seat seat = 1; seat < party.size(); ++seat)
            party.players[seat].bot = BotLevel::Sharp;
        return party;
    }

    /// An assassin that guesses wrong dies in the first night, whatever the bots do.
    static void dieAtOnce(Table &table, const HouseRules &rules)
    {
        table.game().start(loneParty(Assassin, rules));
        Table::settle();
        table.playUntil(Stage::Dawn, {{1, 0, Ability::Assassinate, {3, Duck}}});
        QVERIFY(!table.game().table().living.contains(0));
        QVERIFY(&table.front() == &table.window()); // The dawn tells it first.
        table.playUntil(Stage::Discussion);
        QVERIFY(table.shows<OutDialog>());
    }

    static QMap<Seat, Role> rolesOnThePond(const Table &table)
    {
        return table.find<PondView>("pond").seating().roles;
    }

private slots:
    void oneButtonLeadsToAGameWithNothingToFillIn()
    {
        Table table;
        table.click("soloButton");
        table.press(Qt::Key_Return);
        table.click("beginButton");
        const Party party = table.game().party();
        QCOMPARE(party.people(), SeatSet{0});
        QCOMPARE(party.caseKey, "first-tracks");
        QCOMPARE(table.game().names().first(), "Robin");
        QCOMPARE(table.game().names().removeDuplicates(), 0);
        QCOMPARE(table.game().screen().card->view.seat, 0);
    }

    void oneChoosesOnesOwnCardAndName()
    {
        Table table;
        table.click("soloButton");
        table.click("freeButton");
        table.select("deckBox", 2);
        const Role wanted =
            *std::ranges::find_if(allRoles.rbegin(), allRoles.rend(), [&table](Role role) {
                return table.sees(QString("role%1").arg(codeOf(role)));
            });
        table.click(QString("role%1").arg(codeOf(wanted)));
        table.type("nameEdit", "A name that is too long");
        QVERIFY(!table.find("startButton").isEnabled());
        table.type("nameEdit", "Pip"); // One of the bots' names.
        table.click(QString("role%1").arg(codeOf(wanted)));
        table.press(Qt::Key_Return);
        table.click("beginButton");
        QCOMPARE(table.game().screen().card->view.role, wanted);
        QCOMPARE(table.game().names().count("Pip"), 1);
        QCOMPARE(table.preferences().soloName(), "Pip");
    }

    void changingTheSetupLeavesTheGroupAlone()
    {
        Table table;
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho"});
        table.press(Qt::Key_Escape);
        for (const char *button : {"soloButton", "freeButton", "startButton", "backButton"})
            table.click(button);
        table.select("deckBox", 1);
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().party().deck, proposedDeck(8, Style::Party, DeckKind::Mixed));
        QCOMPARE(table.services().rosters.roster().group().party.size(), 3);
    }

    void theOtherCardsAreStillDealtAtRandom()
    {
        FakeClock clock;
        GameController game(clock, [seed = quint64(0)]() mutable { return ++seed; });
        Party party = loneParty(Goose);
        party.dealtByHand = false;
        SeatSet ducks;
        for (int deal = 0; deal < 6; ++deal) {
            game.start(party, Duck);
            QVERIFY(!game.screen().gallery);
            game.removePlayer(0);
            while (!game.screen().gallery)
                clock.advance(std::chrono::seconds(1));
            game.showRoles(true);
            const QList<Seat> seats = game.screen().gallery->roles.keys(Duck);
            QVERIFY(seats.size() == 2 && seats.first() == 0);
            ducks.insert(seats.last());
        }
        QVERIFY(ducks.size() > 2);
    }

    void theDeadAreToldAndWatchWithOrWithoutRoles()
    {
        Table table;
        dieAtOnce(table, {});
        table.clock().advance(std::chrono::minutes(1));
        QVERIFY(table.game().table().talk().empty());
        table.click("watchButton");
        QVERIFY(rolesOnThePond(table).isEmpty());
        table.clock().advance(std::chrono::seconds(10));
        QCOMPARE(table.game().table().stage, Stage::Discussion);
        QVERIFY(!table.game().table().talk().empty());

        table.click("showRolesButton");
        QCOMPARE(rolesOnThePond(table).keys(Duck), (QList<Seat>{1, 2}));
        table.click("showRolesButton");
        QVERIFY(rolesOnThePond(table).isEmpty());
        table.click("skipToEndButton");
        QVERIFY(table.game().recap());
    }

    void aGhostWithABallotPlaysOnAndSeesNoRoles()
    {
        Table table;
        dieAtOnce(table, {.ghosts = true});
        QVERIFY(!table.sees("rolesButton"));
        table.click("watchButton");
        table.game().showRoles(true);
        QVERIFY(rolesOnThePond(table).isEmpty() && !table.sees("showRolesButton"));
        QVERIFY(table.sees("sayButton"));
        table.clock().advance(std::chrono::minutes(10));
        QCOMPARE(table.game().table().stage, Stage::Discussion);

        table.click("skipToEndButton");
        QVERIFY(table.game().recap());
        QCOMPARE(table.game().table().ghostBallots.contains(0), true);
    }
};

const bool hasSoloTest = addSuite<SoloTest>("solo_test");

} // namespace fowl::test

#include "solo_test.moc"

#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/card_text.h"
#include "widgets/kit/tile_grid.h"
#include "widgets/table/card_page.h"
#include "widgets/table/card_reveal.h"
#include "widgets/table/cover_page.h"

namespace fowl::test {

/// What lies behind a cover: the first sight of a card, and the signs.
class PartyCardsTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    static Party partyOf(const std::vector<Role> &roles, Style style = Style::Party)
    {
        return partyDealtByHand(roles, withStyle({}, style));
    }

private slots:
    void theCardTurnsOverBeforeAnythingIsAsked()
    {
        Table table;
        table.preferences().setReducesMotion(false);
        table.game().start(partyOf({Dodo, Duck, Goose, Goose}));
        table.pressMainButton();
        QVERIFY(!table.sees("seatTiles"));
        QVERIFY(!table.sees("revealRole"));
        table.clock().advance(CardReveal::turnTime);
        const Setting setting = settingOf(table.game().table());
        QCOMPARE(table.text("revealRole"), "Your card: Dodo Bird");
        QCOMPARE(table.text("revealAbility"), RoleText::ability(Dodo, setting));
        QCOMPARE(table.text("revealGoal"), RoleText::goal(Dodo, setting));
        table.clock().advance(std::chrono::minutes(1));
        table.click("turningCard");
        QVERIFY(!table.sees("seatTiles"));
        table.press(Qt::Key_Return);
        QVERIFY(table.sees("seatTiles") && !table.sees("turningCard"));
    }

    void whomASeatKnowsIsOnItsLargeCardAndInItsPicker()
    {
        Table table;
        table.game().start(partyOf({Duck, Lover, Goose, Duck, Lover, Goose, Goose}));
        const QList<QStringList> expected{{"Your fellow duck", "Dev", "Dev, Duck"},
                                          {"Your partner", "Eli", "Eli, Partner"},
                                          {"2 of these are really ducks", ""}};
        for (Seat seat = 0; seat < expected.size(); ++seat) {
            table.playUntil(Stage::Night, {}, seat);
            table.pressMainButton();
            QStringList seen{table.text("circleLabel"), table.find("circleBirds").accessibleName()};
            table.click("gotItButton");
            for (const Tile *tile : table.find<TileGrid>("seatTiles").tiles()) {
                if (tile->accessibleName() != tile->title())
                    seen << tile->accessibleName();
            }
            QCOMPARE(seen, expected[seat]);
        }
    }

    void aLockedButtonCountsDown()
    {
        Table table;
        table.game().start(smallParty());
        table.proceed();
        QVERIFY(!table.sees("waitLabel"));
        table.pick({});
        for (int left = 8; left > 0; --left) {
            QCOMPARE(table.text("waitLabel"), QString("Wait %1").arg(left));
            table.clock().advance(std::chrono::seconds(1));
        }
        QVERIFY(!table.sees("waitLabel"));
    }

    void withMotionReducedItIsACutAndOnlyTheFirstLapHasIt()
    {
        Table table;
        table.game().start(smallParty());
        table.pressMainButton();
        QCOMPARE(table.text("revealRole"), "Your card: Duck");
        table.playUntil(Stage::Ballots);
        table.pressMainButton();
        QVERIFY(table.sees("seatTiles"));
    }

    void theSignOfAnOldGameMeansWhatThePageSaid()
    {
        Table table;
        QSet<QString> frogLines;
        for (int game = 0; game < 6; ++game) {
            const Seat suspect = 1 + game % 2;
            table.game().start(
                partyDealtByHand({Detective, Duck, Goose, Goose},
                                 {.night = NightKind::Signs, .gentleFirstNight = true}));
            table.proceed();
            table.step({{1, 0, Investigate, {suspect}}});
            const QStringList lines = table.text("answerLabel").split('\n');
            frogLines << lines.at(0).section(' ', 2);
            table.playUntil(Stage::Dawn);
            const SignsShown signs = table.game().table().thisRound<SignsShown>().at(0);
            const QString truth =
                suspect == 1 ? "Ben has killed tonight!" : "Cho has harmed nobody tonight.";
            QVERIFY(lines.contains((signs.frogs.contains(0) ? "Frog: " : "Fish: ") + truth));
        }
        QCOMPARE(frogLines.size(), 2);
    }

    void theButtonSaysWhatItWillDo()
    {
        Table table;
        table.game().start(partyOf({Assassin, Goose, Goose, Goose, Goose}, Style::Classic));
        table.proceed();
        QCOMPARE(table.text("doneLabel"), "Pick a player");
        for (const auto &[pick, words] :
             {std::pair(Pick{1}, "Kill Ben"), {Pick{0}, "Pick nobody"}, {Pick{}, "Pick nobody"}}) {
            table.pick(pick);
            QCOMPARE(table.text("doneLabel"), words);
            QCOMPARE(table.find("doneButton").accessibleName(), words);
        }
        table.proceed();
        table.pick({2, Goose});
        QCOMPARE(table.text("doneLabel"), "Assassinate Cho as the Goose");
        table.pick({3});
        QCOMPARE(table.text("doneLabel"), "Pick a role");
    }

    void aDuckIsWarnedOffItsFlock()
    {
        Table table;
        table.game().start(partyOf({Duck, Duck, Goose, Goose, Goose}, Style::Classic));
        table.proceed();
        table.pick({2});
        QVERIFY(!table.text("statusLabel").contains("duck"));
        table.pick({1});
        QCOMPARE(table.text("statusLabel"), "Careful: Ben is a fellow duck.");
        table.proceed();
        table.playUntil(Stage::Dawn);
        QVERIFY(!table.game().table().living.contains(1));
    }

    void aLonePersonIsAskedOnlyWhatMatters_data()
    {
        QTest::addColumn<Style>("style");
        for (const Style style : allStyles)
            QTest::newRow(keyOf(style).data()) << style;
    }

    void aLonePersonIsAskedOnlyWhatMatters()
    {
        QFETCH(Style, style);
        Table table;
        for (const Seat person : {0, 1}) {
            Party party = partyOf(
                {Goose, Detective, Assassin, Framer, Goose, Goose, Goose, Goose, Goose}, style);
            party.rules.gentleFirstNight = true;
            for (Seat seat = 0; seat < party.size(); ++seat)
                party.players[seat].bot =
                    seat == person ? std::nullopt : std::optional(BotLevel::Casual);
            table.game().start(party);
            Table::settle();
            QCOMPARE(table.text("revealRole"),
                     "Your card: " + RoleText::name(party.players[person].role));
            table.click("gotItButton");

            QStringList prompts;
            QStringList texts;
            for (; table.game().table().stage != Stage::Discussion;
                 table.step({{1, person, Investigate, {2}}})) {
                if (table.sees("seatTiles"))
                    prompts << table.text("promptLabel");
                texts << table.texts();
            }
            prompts.removeAll("Whom do you look for?");
            prompts.removeAll("Whom else do you look for?");
            QCOMPARE(prompts, QStringList(person, "Whom do you investigate?"));
            QCOMPARE(texts.filter("Cho has killed").isEmpty(), person == 0);
            QCOMPARE(texts.filter(QRegularExpression("straight face|same time|stands out")),
                     QStringList());
        }
    }
};

const bool hasPartyCardsTest = addSuite<PartyCardsTest>("party_cards_test");

} // namespace fowl::test

#include "party_cards_test.moc"

#include "model/style.h"
#include "play/pace.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/role_text.h"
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

    static void playUntilSigns(Table &table, Seat seat, const Moves &moves)
    {
        table.playUntil(Stage::Night, moves, seat);
        for (int steps = 0; steps < 5 && !table.sees("frogLabel"); ++steps)
            table.step(moves);
    }

private slots:
    void theCardTurnsOverBeforeAnythingIsAsked()
    {
        Table table;
        table.preferences().setReducesMotion(false);
        table.game().start(partyOf({Dodo, Duck, Goose, Goose}));
        table.pressMainButton();
        QVERIFY(!table.sees("seatTiles"));
        QCOMPARE(table.text("revealRole"), "");
        table.clock().advance(CardReveal::turnTime);
        QCOMPARE(table.text("revealRole"), "Dodo Bird");
        QCOMPARE(table.text("revealGoal"), RoleText::goal(Dodo));
        table.clock().advance(pace::firstReading);
        QVERIFY(table.sees("seatTiles") && !table.sees("turningCard"));

        table.step();
        table.pressMainButton();
        table.click("turningCard");
        QVERIFY(table.sees("seatTiles"));
        QVERIFY(table.game().screen().isLocked());
    }

    void withMotionReducedItIsACutAndOnlyTheFirstLapHasIt()
    {
        Table table;
        table.game().start(smallParty());
        table.pressMainButton();
        QCOMPARE(table.text("revealRole"), "Duck");
        table.playUntil(Stage::Ballots);
        table.pressMainButton();
        QVERIFY(table.sees("seatTiles"));
    }

    void theSignAtDawnMeansWhatThePageSaid()
    {
        Table table;
        QSet<QString> frogLines;
        for (int game = 0; game < 6; ++game) {
            const Seat suspect = 1 + game % 2;
            const Moves moves{{1, 0, Investigate, {suspect}}};
            table.game().start(partyOf({Detective, Duck, Goose, Goose}));
            playUntilSigns(table, 0, moves);
            const QString frog = table.text("frogLabel");
            const QString fish = table.text("fishLabel");
            QCOMPARE(table.unlock(), std::chrono::seconds(3));
            frogLines << frog.section(' ', 1);
            table.playUntil(Stage::Dawn);
            const SignsShown signs = table.game().table().thisRound<SignsShown>().at(0);
            QCOMPARE(signs.frogs.contains(0) ? frog : fish,
                     suspect == 1 ? "Ben has killed." : "Cho has harmed nobody.");
        }
        QCOMPARE(frogLines.size(), 2);
    }

    void aDuckIsToldOfTheHeronAndWarnedOffItsFlock()
    {
        Table table;
        table.game().start(partyOf({Duck, Duck, Goose, Goose, Goose}));
        table.proceed();
        QVERIFY(table.text("hintLabel").contains("heron"));

        table.game().start(partyOf({Duck, Duck, Goose, Goose, Goose}, Style::Classic));
        table.proceed();
        table.pick({2});
        QVERIFY(!table.text("statusLabel").contains("flock"));
        table.pick({1});
        QCOMPARE(table.text("statusLabel"), "Careful: Ben is of your flock.");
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
            QCOMPARE(table.text("revealRole"), RoleText::name(party.players[person].role));
            table.click("gotItButton");

            QStringList prompts;
            QStringList texts;
            for (; table.game().table().stage != Stage::Discussion;
                 table.step({{1, person, Investigate, {2}}})) {
                if (table.sees("seatTiles"))
                    prompts << table.text("promptLabel");
                texts << table.texts();
            }
            QCOMPARE(prompts, QStringList(person, "Whom do you investigate?"));
            QCOMPARE(texts.filter("has killed").isEmpty(), person == 0);
            QCOMPARE(
                texts.filter(QRegularExpression("straight face|same time|stands out|fortunes")),
                QStringList());
        }
    }
};

const bool hasPartyCardsTest = addSuite<PartyCardsTest>("party_cards_test");

} // namespace fowl::test

#include "party_cards_test.moc"

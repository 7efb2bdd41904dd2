#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/place_text.h"
#include "widgets/kit/fit_label.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"

namespace fowl::test {

/// A turn in a night with tracks: the pick, and then the answer with the alibi.
class TracksTurnTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    static void start(Table &table, const std::vector<Role> &roles, int fog = 0)
    {
        HouseRules rules = withStyle({}, Style::Party);
        rules.weather = Weather{3, fog};
        table.game().start(partyDealtByHand(roles, rules));
    }

    static void openCard(Table &table, int round, Seat seat, const Moves &moves = {})
    {
        while (table.game().table().round < round)
            table.step(moves);
        table.playUntil(Stage::Night, moves, seat);
        table.proceed();
    }

    static QString ownPlace(const Table &table)
    {
        return PlaceText::inSentence(table.card().nights.back().place);
    }

private slots:
    void aLaterNightTakesFiveClicks()
    {
        Table table;
        start(table, {Duck, Goose, Detective, Goose, Goose, Goose, Duck});
        table.playUntil(Stage::Verdict);
        table.playUntil(Stage::Night);
        for (Seat seat = 0; seat < 3; ++seat) {
            QCOMPARE(table.game().table().holder, seat);
            table.pressMainButton();
            table.click("seat4");
            table.pressMainButton();
            table.click("place0");
            table.pressMainButton();
            QVERIFY(table.shows<CoverPage>());
        }
    }

    void aSightingIsTheLargestThingOnItsPageAndIsKept()
    {
        Table table;
        start(table, {Goose, Goose, Duck, Goose, Goose});
        openCard(table, 1, 0);
        table.step({{1, 0, Spot, {1}}});
        const QString answer = table.text("answerLabel");
        const QString own = ownPlace(table);
        QCOMPARE(table.text("promptLabel"), "You are at " + own + ". Where will you say you were?");
        const int size = table.find<FitLabel>("answerLabel").fitted().pixelSize();
        for (const FitLabel *label : table.window().page()->findChildren<FitLabel *>()) {
            if (label->isVisible() && label->objectName() != "answerLabel")
                QVERIFY(label->fitted().pixelSize() < size);
        }
        const Place lie =
            table.card().nights.back().place == Place::Reeds ? Place::Jetty : Place::Reeds;
        table.step({{1, 0, Alibi, {.place = lie}}});
        openCard(table, 1, 1);
        const QString bens = ownPlace(table);
        QCOMPARE(answer, "Ben is at " + bens + '.');

        const QString memory = "Round 1 · You saw Ben at " + bens + ". You were at " + own +
                               ", but said " + PlaceText::inSentence(lie) + '.';
        table.playUntil(Stage::Discussion);
        QCOMPARE(table.game().table().thisRound<AlibisGiven>().at(0).places.placeOf(0), lie);
        table.game().offerSecondLook(0);
        table.proceed();
        QCOMPARE(table.text("answerLabel"), "You saw Ben at " + bens + '.');
        QVERIFY(table.text("notes").contains(memory));
        table.proceed();
        openCard(table, 2, 0);
        QVERIFY(table.text("notes").contains(memory));
    }

    void fogHidesABirdFromAllButTheTracker()
    {
        Table table;
        start(table, {Goose, Tracker, Duck, Goose, Goose}, 100);
        openCard(table, 1, 0);
        table.step({{1, 0, Spot, {2}}});
        QCOMPARE(table.text("answerLabel"), "The fog hides Cho.");
        openCard(table, 1, 1);
        table.step({{1, 1, Track, {2}}});
        QVERIFY(table.text("answerLabel").startsWith("Cho is at the "));
    }

    void aKillerIsToldOfTheHeronItsTracksAndWhatALieRisks()
    {
        Table table;
        start(table, {Duck, Goose, Goose, Goose, Goose, Goose, Goose});
        openCard(table, 1, 0);
        QVERIFY(!table.find("seat0").isEnabled());
        table.step({{1, 0, Spot, {1}}});
        const int company = *table.card().nights.back().company;
        const QString hint = table.text("hintLabel");
        QVERIFY(table.text("promptLabel").startsWith("You killed the old heron!"));
        QVERIFY(hint.startsWith("You are at " + ownPlace(table) + ", and your tracks"));
        QVERIFY(hint.contains(company == 0 ? "only suspect" : QString("%1 other").arg(company)));
        QVERIFY(hint.endsWith("A lie clears you, unless someone saw you."));
        QVERIFY(table.text("asideLabel").contains("“the fog hid them” is always safe"));
    }

    void theOddsOfTheFogAreToldBeforeALook()
    {
        Table table;
        start(table, {Goose, Framer, Detective, Goose, Goose, Goose, Goose}, 40);
        openCard(table, 1, 0);
        QVERIFY(table.text("hintLabel").contains("40%"));
        table.step();
        QVERIFY(table.text("hintLabel").contains("70%"));
    }

    void aShortCaseTellsOfTheTurtleAndOfItsOneVote()
    {
        Table table;
        start(table, {Duck, Goose, Goose});
        openCard(table, 2, 0);
        QVERIFY(table.text("notes").contains("if the one vote catches no duck"));
        QCOMPARE(table.text("promptLabel"), "Whom do you look for?");
        table.step();
        QVERIFY(table.text("promptLabel").startsWith("You killed the old turtle!"));
    }

    void aDuckCountsHeadsForItselfAndItsFlock()
    {
        Table table;
        start(table, {Duck, Duck, Goose, Goose, Goose, Goose, Goose});
        openCard(table, 2, 0);
        const int own = *table.card().nights.back().company;
        const int bens = *table.card().flock.at(0).company;
        const QString news = table.text("hintLabel");
        QVERIFY(news.startsWith("If you kill, tracks will lead to " + ownPlace(table)));
        QVERIFY(news.contains(own == 0 ? "alone" : QString("%1 other").arg(own)));
        QCOMPARE(news.contains("Ben is better hidden"), bens > own);
        QVERIFY(table.text("notes").contains(
            bens == 0 ? "Ben: alone" : QString("Ben: shares their place with %1").arg(bens)));

        openCard(table, 2, 1, {{2, 0, Kill, {2}}});
        QCOMPARE(table.text("promptLabel"), "Whom do you look for?");
        QVERIFY(table.text("hintLabel").startsWith("A fellow duck has already chosen"));
        QVERIFY(table.text("notes").contains("kill Cho"));
    }

    void aSecondLookTakesAsManyClicksAsAnAssassination()
    {
        Table table;
        start(table, {Goose, Assassin, Goose, Goose, Goose, Goose, Goose});
        openCard(table, 1, 0);
        table.step();
        table.click("seat2");
        QCOMPARE(table.text("doneLabel"), "Pick a role");
        table.pick({2, Goose});
        QCOMPARE(table.text("doneLabel"), "Look for Cho");
    }

    void theParrotIsToldWhatItWillBe()
    {
        Table table;
        start(table, {Parrot, Duck, Doctor, Goose, Goose, Goose, Goose});
        openCard(table, 2, 0, {{1, Move::everyone, Vote, {2}}});
        table.step({{2, 0, Imitate, {2}}});
        QCOMPARE(table.text("answerLabel"), "From dawn you are the Doctor Goose, as Cho was.");
    }

    void aCardSaysOfTheDetectiveOnlyWhatIsTrue()
    {
        Table table;
        for (const Role duck : {Duck, Professional}) {
            table.game().start(
                partyDealtByHand({duck, Detective, Goose, Goose}, {.gentleFirstNight = true}));
            table.proceed();
            QVERIFY(table.text("hintLabel").contains("heron"));
            QCOMPARE(table.texts().filter("can catch you").isEmpty(), duck == Professional);
        }
    }

    void everyRoleGetsAWholeSentenceForEachPick()
    {
        for (const std::vector<Role> &roles : {nightRoles(), dayRoles()}) {
            Table table;
            std::vector deal = roles;
            deal.resize(maxPartySize, Goose);
            start(table, deal, 50);
            table.playUntil(Stage::Verdict, {{1, Move::everyone, Vote, {maxPartySize - 1}}});
            table.playUntil(Stage::Night);
            for (; table.game().table().stage == Stage::Night; table.proceed()) {
                if (!table.shows<CardPage>())
                    continue;
                const Question &question = *table.card().question;
                if (question.ability == Alibi) {
                    QVERIFY(
                        table.text("answerLabel").contains(QRegularExpression("^[A-Z].*[.!]$")));
                    table.pick({});
                } else {
                    table.pick({question.targets.first(),
                                table.sees("roleTiles") ? std::optional(Goose) : std::nullopt});
                }
                QCOMPARE(table.texts().filter(QRegularExpression("%\\d|picked nobody|Chose to")),
                         QStringList());
            }
        }
    }
};

const bool hasTracksTurnTest = addSuite<TracksTurnTest>("tracks_turn_test");

} // namespace fowl::test

#include "tracks_turn_test.moc"

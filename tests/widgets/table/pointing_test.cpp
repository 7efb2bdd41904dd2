#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/ghosts_page.h"
#include "widgets/table/last_word_page.h"
#include "widgets/table/pointing_page.h"

#include <QAbstractButton>

namespace fowl::test {

/// The public pages of the Party rules, and of the roles that act by day.
class PointingTest : public QObject
{
    Q_OBJECT

    using enum Role;
    using enum Ability;
    using Bubbles = QMap<Seat, std::optional<Seat>>;

    static Seating pondOf(const Table &table) { return table.find<PondView>("pond").seating(); }

    static Party sixWith(Role last, HouseRules rules)
    {
        return partyDealtByHand({Duck, Goose, Goose, Goose, Goose, last}, rules);
    }

    static void reachVote(Table &table, const Party &party, const Moves &moves = {})
    {
        table.game().start(party);
        table.playUntil(Stage::Discussion, moves);
        table.proceed();
        table.unlock();
    }

private slots:
    void nothingIsCountedUntilEveryVoterIsEntered()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true}));
        for (Seat voter = 0; voter < 6; ++voter) {
            QCOMPARE(pondOf(table).spotlit, SeatSet{voter});
            table.press(Qt::Key_Return);
            QVERIFY(table.shows<PointingPage>());
            QCOMPARE(pondOf(table).ballots.size(), voter);
            table.click(voter == 5 ? "skipButton" : "seat1");
        }
        QCOMPARE(pondOf(table).tokens[1].size(), 5);
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("headline"), "Ben is exiled.");
        QCOMPARE(pondOf(table).votes.value(1), 5);
    }

    void aBallotIsChangedByItsVoterItsBubbleOrBack()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true}));
        for (const char *button : {"seat1", "seat2", "backButton", "seat3", "ballot0", "seat4"})
            table.click(button);
        QCOMPARE(pondOf(table).ballots, (Bubbles{{0, 4}, {1, 3}}));
        QCOMPARE(table.text("headline"), "Cho points at…");
        table.point({});
        table.click("seat2");
        table.click("seat5");
        QCOMPARE(pondOf(table).ballots[2], 5);
        QCOMPARE(table.find("seat2").accessibleName(), "Cho, points at Fay");
    }

    void theKeyboardEntersAWholeVote()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true}));
        for (int tabs = 0; tabs < 30 && !table.find("seat0").hasFocus(); ++tabs)
            table.press(Qt::Key_Tab);
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Right);
        for (int presses = 0; presses < 7; ++presses)
            table.press(Qt::Key_Return);
        QCOMPARE(table.text("headline"), "Cho is exiled.");
    }

    void longNamesAreToldApart()
    {
        const QStringList names{"WWWWWWWWWWW1", "WWWWWWWWWWW2"};
        Table table;
        reachVote(table, partyDealtByHand({Duck, Goose, Goose, Goose}, {.pointing = true}, names));
        table.point({{2, {0}}, {3, {1}}});
        const auto &pond = table.find<PondView>("pond");
        for (const Seat seat : {0, 1}) {
            QCOMPARE(pond.scene().nameOf(seat).lines().join(""), names[seat]);
            QVERIFY(
                table.find(QString("seat%1").arg(seat + 2)).accessibleName().endsWith(names[seat]));
        }
    }

    void theBallotsOfBotsAppearWithTheCount()
    {
        Party party = sixWith(Goose, {.pointing = true});
        party.players[1].bot = party.players[4].bot = BotLevel::Casual;
        Table table;
        reachVote(table, party);
        table.point({});
        QCOMPARE(pondOf(table).ballots.keys(), (QList<Seat>{0, 2, 3, 5}));
        table.proceed();
        QCOMPARE(pondOf(table).ballots.size(), 6);
    }

    void aFalconsPublicBallotCounts()
    {
        Table table;
        reachVote(table, sixWith(Falcon, {.pointing = true}));
        table.point({{0, {1}}, {5, {1}}});
        table.proceed();
        QCOMPARE(pondOf(table).ballots[5], 1);
        QCOMPARE(pondOf(table).votes.value(1), 2);
    }

    void aGhostKeepsOrSpendsItsBallot()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true, .ghosts = true}), {{1, 0, Kill, {1}}});
        table.point({{1, {0}}});
        table.click("seat1");
        QCOMPARE(table.text("backButton"), "Keep it");
        table.click("backButton");
        table.proceed();
        QVERIFY(table.text("detailLabel").endsWith("5 skips"));
        QCOMPARE(pondOf(table).ghostBallots, SeatSet{1});

        table.playUntil(Stage::Ghosts);
        table.point({{1, {0}}});
        table.proceed();
        QCOMPARE(pondOf(table).votes.value(0), 1);
        QCOMPARE(pondOf(table).ghosts, SeatSet{1});
        QVERIFY(pondOf(table).ghostBallots.empty());
    }

    void ghostsDeclareBeforeSecretBallots()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.ghosts = true}), {{1, 0, Kill, {1}}});
        QVERIFY(table.shows<GhostsPage>());
        QCOMPARE(pondOf(table).clickable, SeatSet{1});
        table.click("seat1");
        table.proceed();
        QVERIFY(table.game().table().waiting.contains(1));
    }

    void theSignsOfAnOldGameAreToldAtDawnAndInTheDiscussion()
    {
        Table table;
        table.game().start(sixWith(Detective, {.night = NightKind::Signs}));
        table.playUntil(Stage::Dawn);
        const QString signs = Narration(table.game().names())
                                  .tell(table.game().table().thisRound<SignsShown>().at(0));
        for (int page = 0; page < 2; ++page, table.proceed())
            QVERIFY(table.text("detailLabel").contains(signs));
    }

    void theSilencedAreNamedAndDoNotPoint()
    {
        Table table;
        table.game().start(sixWith(Silencer, {.pointing = true}));
        table.playUntil(Stage::Dawn, {{1, 5, Silence, {0}}});
        QVERIFY(table.text("detailLabel").contains("Ana is silenced"));
        table.playUntil(Stage::Ballots);
        QCOMPARE(pondOf(table).silenced, SeatSet{0});
        QCOMPARE(pondOf(table).spotlit, SeatSet{1});
    }

    void thePoliticianIsShownAndStays()
    {
        Table table;
        table.game().start(sixWith(Politician, {.pointing = true}));
        table.playUntil(Stage::Verdict, {{1, Move::everyone, Vote, {5}}});
        QVERIFY(table.text("detailLabel").startsWith("Fay had the most votes, and stays!"));
        QVERIFY(pondOf(table).living.contains(5));
        table.playUntil(Stage::Discussion);
        QVERIFY(pondOf(table).tokens[5].at(0).caption.contains("Politician"));
    }

    void anAvengerTakesALoverAndGriefTheOther()
    {
        Table table;
        table.game().start(partyDealtByHand({Duck, Avenger, Lover, Lover, Goose, Goose}));
        table.playUntil(Stage::LastWord, {{1, 0, Kill, {1}}});
        QVERIFY(table.shows<LastWordPage>());
        table.click("seat2");
        table.proceed();
        QCOMPARE(table.text("detailLabel"), "Ben took Cho along!\nDev died of a broken heart.");
        QCOMPARE(pondOf(table).spotlit, (SeatSet{2, 3}));
    }
};

const bool hasPointingTest = addSuite<PointingTest>("pointing_test");

} // namespace fowl::test

#include "pointing_test.moc"

#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/ghosts_page.h"
#include "widgets/table/last_word_page.h"
#include "widgets/table/pointing_page.h"

#include <QAbstractButton>
#include <QSignalSpy>
#include <QToolTip>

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
    void theCountdownWaitsForTheHostAndHappensOnce()
    {
        Table table;
        const QSignalSpy cues(&table.services().sounds, &SoundBoard::cued);
        reachVote(table, sixWith(Goose, {.pointing = true}));
        table.clock().advance(std::chrono::minutes(1));
        QStringList seen{table.text("headline")};
        const qsizetype cuesBefore = cues.size();
        table.proceed();
        for (int ticks = 0; ticks < 60;
             ++ticks, table.clock().advance(std::chrono::milliseconds(100)))
            seen << table.text("headline");
        seen.removeDuplicates();
        QCOMPARE(seen, (QStringList{"Get ready to point", "3", "2", "1", "Point!",
                                    "Click a bird that was pointed at"}));
        QCOMPARE(cues.size() - cuesBefore, 4);
        table.press(Qt::Key_Return);
        QVERIFY(pondOf(table).spotlit.empty() && !table.sees("voter0"));
        table.press(Qt::Key_F3);
        table.proceed();
        QCOMPARE(table.text("headline"), "Click a bird that was pointed at");
    }

    void aVoteOfEightForTwoBirdsTakesSixClicks()
    {
        Table table;
        reachVote(table, partyDealtByHand({Duck, Goose, Goose, Goose, Goose, Goose, Goose, Goose},
                                          {.pointing = true}));
        for (const char *button : {"seat4", "voter1", "voter6", "voter2", "seat1"}) {
            table.click(button);
            table.press(Qt::Key_Return);
            QVERIFY(table.shows<PointingPage>());
        }
        table.click("restButton");
        QCOMPARE(pondOf(table).votes, (QMap<Seat, int>{{1, 5}, {4, 3}}));
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("headline"), "Ben is exiled.");
    }

    void aBallotIsMovedOrTakenBackAndOneForOneselfIsMarked()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true}));
        for (const char *button : {"seat1", "restButton", "voter5", "skipButton", "voter0"})
            table.click(button);
        QCOMPARE(pondOf(table).ballots, (Bubbles{{0, std::nullopt}, {2, 1}, {3, 1}, {4, 1}}));
        QCOMPARE(table.text("continueButton"), "2 votes to go");
        table.click("seat1");
        table.click("voter1");
        QCOMPARE(table.text("detailLabel"), "Did Ben really point at themself?");
        QCOMPARE(pondOf(table).tokens[1].at(0).look, PondToken::Look::Doubted);
        QCOMPARE(table.find("seat2").accessibleName(), "Cho, points at Ben");
    }

    void anEarlyClickCountsAndAClickInVainIsAnswered()
    {
        Table table;
        table.game().start(sixWith(Goose, {.pointing = true}));
        table.playUntil(Stage::Discussion);
        table.proceed();
        const auto hintAfterClickOn = [&table](const char *name) {
            table.clickAt(Table::placeOf(table.find(name)).center());
            return QToolTip::text();
        };
        QVERIFY(hintAfterClickOn("continueButton").contains("One moment"));
        table.click("seat3");
        table.click("voter0");
        QVERIFY(table.game().screen().isLocked());
        QCOMPARE(pondOf(table).ballots, (Bubbles{{0, 3}}));
        QVERIFY(hintAfterClickOn("continueButton").contains("Tick them"));
        table.point({});
        QVERIFY(hintAfterClickOn("headline").contains("Count the votes"));
    }

    void aLoneVoterClicksOnce()
    {
        Party party = sixWith(Goose, {.pointing = true});
        for (Seat seat = 1; seat < party.size(); ++seat)
            party.players[seat].bot = BotLevel::Casual;
        Table table;
        reachVote(table, party);
        for (const char *button : {"seat2", "seat3"})
            table.click(button);
        QCOMPARE(pondOf(table).ballots, (Bubbles{{0, 3}}));
        QVERIFY(table.find("continueButton").isEnabled() && !table.sees("voter0"));
    }

    void theKeyboardEntersAWholeVote()
    {
        Table table;
        reachVote(table, sixWith(Goose, {.pointing = true}));
        for (const char *button : {"seat2", "voter2", "restButton"}) {
            for (int tabs = 0; tabs < 30 && !table.find(button).hasFocus(); ++tabs)
                table.press(Qt::Key_Tab);
            table.press(Qt::Key_Return);
        }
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
        table.click("seat0");
        table.click("voter1");
        table.proceed();
        QVERIFY(table.text("detailLabel").endsWith("5 players skipped."));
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
        table.click("seat1");
        QVERIFY(!table.sees("voter0") && table.sees("voter1"));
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

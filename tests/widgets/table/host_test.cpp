#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/pond/pond_view.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/pause_page.h"
#include "widgets/table/pointing_page.h"

#include <QComboBox>
#include <QWheelEvent>

namespace fowl::test {

/// The host's options, and what the host can do in mid-game.
class HostTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    static void startWith(const Table &table, const Party &party, const QString &box, int value)
    {
        table.enter(party);
        table.select(box, value);
        table.click("startButton");
        table.click("beginButton");
    }

    static void askForSecondLook(const Table &table, Seat seat)
    {
        table.clickInMenu("menuButton", "secondLookAction");
        table.click(QString("seat%1").arg(seat));
    }

    static void remove(const Table &table, Seat seat, QMessageBox::StandardButton answer)
    {
        table.clickInMenu("menuButton", "removePlayerAction");
        table.click(QString("seat%1").arg(seat));
        reply(table, answer);
    }

    static QStringList readLog(const Table &table)
    {
        table.click("logButton");
        QStringList lines = table.text("entryList").split('\n');
        table.press(Qt::Key_Escape);
        return lines;
    }

    static void wait(Table &table, int seconds)
    {
        table.clock().advance(std::chrono::seconds(seconds));
    }

private slots:
    void votesAreShownAsTheHostChose_data()
    {
        QTest::addColumn<VoteDisplay>("display");
        QTest::addColumn<QString>("logged");
        QTest::newRow("outcome") << VoteDisplay::OutcomeOnly
                                 << "Ben is exiled. Ben was not a duck.";
        QTest::newRow("counts") << VoteDisplay::Counts
                                << "Ben: 3 votes · Ana: 1 vote · Skip: 1 vote";
        QTest::newRow("named")
            << VoteDisplay::Named
            << "Ben: 3 votes (Ana, Cho, Dev) · Ana: 1 vote (Ben) · Skip: 1 vote (Eli)";
    }

    void votesAreShownAsTheHostChose()
    {
        QFETCH(VoteDisplay, display);
        QFETCH(QString, logged);
        Table table;
        startWith(table, partyDealtByHand({Duck, Goose, Goose, Goose, Falcon}), "votesBox",
                  static_cast<int>(display));
        table.playUntil(Stage::Verdict, {{1, 1, Vote, {0}}, {1, Move::everyone, Vote, {1}}});
        const Seating seats = table.find<PondView>("pond").seating();
        QCOMPARE(seats.votes.value(1), display == VoteDisplay::OutcomeOnly ? 0 : 3);
        const decltype(seats.ballots) named{{0, 1}, {1, 0}, {2, 1}, {3, 1}, {4, std::nullopt}};
        QVERIFY(display == VoteDisplay::Named ? seats.ballots == named : seats.ballots.isEmpty());
        QCOMPARE(readLog(table).last(), logged);
    }

    void eachOptionSaysWhatItMayReveal()
    {
        const Table table;
        table.click("playButton");
        table.click("classicStyle");
        table.click("moreRulesButton");
        QSet<QString> notes;
        for (int display = 0; display < 4; ++display) {
            table.select("votesBox", display);
            notes << table.text("votesNote");
        }
        QCOMPARE(notes.size(), 4);
        table.select("ballotBox", 1);
        QVERIFY(table.text("votesNote").contains("everyone sees every ballot"));
        QVERIFY(table.text("minTurnNote").contains("give a goose away"));
    }

    void scrollingTheSetupChangesNothing()
    {
        const Table table;
        table.enter(smallParty());
        const QStringList before = table.texts();
        for (const char *box : {"votesBox", "ballotBox", "minTurnBox", "player0/roleBox"}) {
            QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&table.find(box), &wheel);
            QCOMPARE(table.texts(), before);
        }
    }

    void anOpenVoteTakesOneScreen()
    {
        Table table;
        startWith(table, smallParty(), "ballotBox", 1);
        table.playUntil(Stage::Ballots, {{1, 0, Kill, {1}}});
        QVERIFY(table.shows<PointingPage>());
        QVERIFY(!table.sees("seat1"));
        table.point({{0, {2}}, {2, {3}}, {3, {3}}});
        table.proceed();
        QCOMPARE(table.text("headline"), "Dev is exiled.");
        QCOMPARE(readLog(table).last(),
                 "Dev: 2 votes (Cho, Dev) · Cho: 1 vote (Ana) · Skip: 1 vote (Eli)");
    }

    void everyTurnTakesTheLeastTime()
    {
        Table table;
        startWith(table, smallParty(), "minTurnBox", 6);
        for (const auto &[lap, time] : {std::pair(Stage::Night, 11000), {Stage::Ballots, 6000}}) {
            for (const Seat seat : {0, 1}) {
                table.playUntil(lap, {}, seat);
                table.proceed();
                table.pick({});
                QVERIFY(!table.find("doneButton").isEnabled());
                QCOMPARE(table.unlock().count(), time);
            }
        }
    }

    void aSecondLookShowsEarlierCluesAndIsToldToTheTable()
    {
        Table table;
        table.start(partyDealtByHand({Goose, Duck, Detective, Goose, Goose}));
        table.playUntil(Stage::Discussion, {{1, 1, Kill, {0}}, {1, 2, Investigate, {1}}});
        wait(table, 10);
        table.clickInMenu("menuButton", "secondLookAction");
        QVERIFY(!table.sees("seat0"));
        table.click("seat2");
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.text("nameLabel"), "Cho");
        table.proceed();
        QCOMPARE(table.text("roleLabel"), "Detective Goose");
        QVERIFY(table.text("notes").contains("Round 1 · Ben has killed tonight!"));
        QVERIFY(!table.sees("seat1"));

        wait(table, 600);
        table.proceed();
        QCOMPARE(table.text("timeLabel"), "2:50");
        wait(table, 5);
        QCOMPARE(table.text("timeLabel"), "2:45");
        QCOMPARE(table.text("noticeLabel"), "Second look: Cho");
        QCOMPARE(readLog(table).last(), "Cho took a second look at their card.");
        table.playUntil(Stage::Night);
        QCOMPARE(table.text("noticeLabel"), "");
    }

    void aSecondLookIsNoTurnAndCountsOnlyOnceOpened()
    {
        Table table;
        table.start(smallParty());
        table.proceed();
        askForSecondLook(table, 0);
        table.click("backButton");
        QCOMPARE(table.text("noticeLabel"), "");

        for (const Seat seat : {0, 3}) {
            askForSecondLook(table, seat);
            table.proceed();
            QVERIFY(!table.sees("nobody"));
            if (seat == 0)
                table.proceed();
            else
                table.press(Qt::Key_Escape);
            QVERIFY(table.shows<CoverPage>());
            QCOMPARE(table.text("nameLabel"), "Ana");
            QVERIFY(table.text("noteLabel").contains("has been opened"));
        }
        QCOMPARE(table.text("noticeLabel"), "Second look: Ana, Dev");
    }

    void aPlayerLeavesAtEveryStage_data()
    {
        QTest::addColumn<NightKind>("night");
        QTest::addColumn<Stage>("stage");
        QTest::addColumn<bool>("hasCardOpen");
        const auto row = [](const char *name, Stage stage, bool hasCardOpen = false) {
            const bool isInRoleOrder = stage == Stage::Deal || stage == Stage::News;
            QTest::newRow(name) << (isInRoleOrder ? NightKind::RoleOrder : NightKind::SealedOrders)
                                << stage << hasCardOpen;
        };
        row("deal", Stage::Deal, true);
        row("night", Stage::Night);
        row("night, own card", Stage::Night, true);
        row("news", Stage::News);
        row("dawn", Stage::Dawn);
        row("clues", Stage::Clues);
        row("clues, own card", Stage::Clues, true);
        row("discussion", Stage::Discussion);
        row("ballots", Stage::Ballots);
        row("ballots, own card", Stage::Ballots, true);
        row("verdict", Stage::Verdict);
    }

    void aPlayerLeavesAtEveryStage()
    {
        QFETCH(NightKind, night);
        QFETCH(Stage, stage);
        QFETCH(bool, hasCardOpen);
        const Moves moves{{1, 0, Kill, {4}}, {2, 1, Examine, {2}}, {2, Move::everyone, Vote, {0}}};
        Table table;
        table.game().start(partyDealtByHand({Duck, Mortician, Dodo, Goose, Goose}, {1, night}));
        table.playUntil(stage, moves, hasCardOpen ? std::optional(2) : std::nullopt);
        if (hasCardOpen)
            table.proceed();
        remove(table, 2, QMessageBox::Yes);
        QVERIFY(!table.shows<CardPage>());
        QCOMPARE(table.text("noticeLabel"), "Left the game: Cho");
        QVERIFY(table.texts().filter("Dodo").isEmpty());

        bool wasExamined = false;
        for (; table.game().isPlaying(); table.step(moves)) {
            QVERIFY(table.game().table().holder != 2 && table.game().table().round <= 2);
            wasExamined |= table.texts().contains("The role of Cho: Dodo Bird.");
        }
        QVERIFY(wasExamined);
        QCOMPARE(table.text("headline"), "The geese win!");
    }

    void ordersAndBallotsForALeaverAreVoid()
    {
        const Moves moves{{1, 0, Kill, {4}}, {1, Move::everyone, Vote, {3}}};
        Table table;
        table.start(smallParty());
        table.playUntil(Stage::Night, moves, 2);
        remove(table, 4, QMessageBox::No);
        QCOMPARE(table.game().table().living.size(), 5);
        remove(table, 4, QMessageBox::Yes);
        table.playUntil(Stage::Dawn, moves);
        QCOMPARE(table.text("detailLabel"), "Nobody died in the night.");

        table.playUntil(Stage::Ballots, moves, 3);
        remove(table, 3, QMessageBox::Yes);
        table.gather();
        QCOMPARE(table.text("headline"), "Nobody is exiled.");
        QCOMPARE(readLog(table).last(), "Skip: 3 votes");
    }

    void theLastDuckLeavingWinsOnlyAfterTheVote()
    {
        Table table;
        startWith(table, smallParty(), "ballotBox", 1);
        table.playUntil(Stage::Discussion);
        wait(table, 10);
        remove(table, 0, QMessageBox::Yes);
        QCOMPARE(table.text("timeLabel"), "2:50");
        table.proceed();
        remove(table, 1, QMessageBox::Yes);
        QVERIFY(table.shows<PointingPage>() && !table.sees("seat1"));
        table.step();
        table.proceed();
        QVERIFY(table.shows<ResultsDialog>());
        QCOMPARE(table.text("headline"), "The geese win!");
    }

    void anOpenVoteKeepsItsBallotsThroughAnInterruption()
    {
        Table table;
        startWith(table, smallParty(), "ballotBox", 1);
        table.playUntil(Stage::Ballots);
        using Bubbles = QMap<Seat, std::optional<Seat>>;
        const auto entered = [&table] { return table.find<PondView>("pond").seating().ballots; };
        table.unlock();
        for (const char *button : {"seat1", "voter0", "seat4", "voter1"})
            table.click(button);
        table.press(Qt::Key_F3);
        table.proceed();
        QCOMPARE(entered(), (Bubbles{{0, 1}, {1, 4}}));
        remove(table, 4, QMessageBox::Yes);
        QCOMPARE(entered(), (Bubbles{{0, 1}}));

        table.step();
        table.playUntil(Stage::Ballots);
        QCOMPARE(entered(), Bubbles());
    }

    void aPauseCoversTheCardAndHoldsTheTimer()
    {
        Table table;
        table.start(smallParty());
        table.proceed();
        table.press(Qt::Key_F3);
        QVERIFY(table.shows<PausePage>());
        table.proceed();
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.text("nameLabel"), "Ana");

        table.playUntil(Stage::Discussion);
        // The second time, the table has stopped the timer itself, and it stays stopped.
        for (int pause = 0; pause < 2; ++pause) {
            table.clickInMenu("menuButton", "pauseAction");
            wait(table, 600);
            table.proceed();
            QVERIFY(table.shows<DiscussionPage>());
            wait(table, 10);
            QCOMPARE(table.text("timeLabel"), "2:50");
            table.click("pauseButton");
        }
    }

    void interventionsNeedAGame()
    {
        const Table table;
        table.press(Qt::Key_F3);
        QVERIFY(table.sees("playButton"));
        for (const char *action : {"pauseAction", "secondLookAction", "removePlayerAction"})
            QVERIFY(!table.window().findChild<QAction *>(action)->isVisible());
    }

    void fullScreenComesAndGoes()
    {
        const Table table;
        table.press(Qt::Key_F11);
        QVERIFY(table.window().isFullScreen());
        table.clickInMenu("menuButton", "fullScreenAction");
        QVERIFY(!table.window().isFullScreen());
        QCOMPARE(table.window().size(), QSize(1280, 720));
    }
};

const bool hasHostTest = addSuite<HostTest>("host_test");

} // namespace fowl::test

#include "host_test.moc"

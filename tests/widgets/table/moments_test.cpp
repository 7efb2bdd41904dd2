#include "play/pace.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/dawn_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/gather_page.h"

#include <QSignalSpy>

namespace fowl::test {

class MomentsTest : public QObject
{
    Q_OBJECT

    using enum Role;
    using enum Ability;

    static Seating pondOf(const Table &table) { return table.find<PondView>("pond").seating(); }

    static bool isPlaying(const Table &table)
    {
        const auto *page = qobject_cast<MomentPage *>(table.window().page());
        return page && page->isPlaying();
    }

    /// Plays the moment to its end, and returns each different thing that was seen on the way.
    template <class Look>
    static auto watch(Table &table, Look look)
    {
        QList<decltype(look())> seen{look()};
        for (int frames = 0; isPlaying(table) && frames < 200; ++frames) {
            table.clock().advance(std::chrono::milliseconds(50));
            if (isPlaying(table) && look() != seen.last())
                seen << look();
        }
        return seen;
    }

    /// Plays up to the page before the news, and from there on with motion.
    static void gatherFor(Table &table, Stage stage, const Moves &moves = {})
    {
        table.stopAtGatherings();
        while (table.game().table().stage != stage) {
            table.step(moves);
            table.preferences().setReducesMotion(table.game().table().stage != stage);
        }
    }

private slots:
    void theNewsWaitsUntilAllCanSee()
    {
        Table table;
        const QSignalSpy cues(&table.services().sounds, &SoundBoard::cued);
        table.game().start(smallParty());
        gatherFor(table, Stage::Dawn, {{1, 0, Kill, {1}}});
        QVERIFY(table.shows<GatherPage>());
        QVERIFY(!table.texts().join(' ').contains("Ben"));
        table.press(Qt::Key_F3);
        table.proceed();
        QVERIFY(table.shows<GatherPage>());
        QCOMPARE(cues.size(), 0);
        table.proceed();
        QVERIFY(table.shows<DawnPage>());
        QCOMPARE(cues.size(), 1);
    }

    void theTimerAndTheBotsWaitToo()
    {
        Party party = partyDealtByHand({Goose, Detective, Goose, Goose, Duck, Goose});
        party.players[5].bot = BotLevel::Sharp;
        Table table;
        table.game().start(party);
        table.playUntil(Stage::Clues);
        gatherFor(table, Stage::Discussion);
        table.clock().advance(std::chrono::seconds(30));
        QVERIFY(table.game().table().talk().empty());
        table.proceed();
        QVERIFY(table.shows<DiscussionPage>());
        table.clock().advance(std::chrono::seconds(10));
        QCOMPARE(table.game().screen().timer.secondsLeft(), 170);
        QVERIFY(!table.game().table().talk().empty());
    }

    void aLonePersonGathersNobody()
    {
        Party party = smallParty();
        for (Seat seat = 1; seat < party.size(); ++seat)
            party.players[seat].bot = BotLevel::Casual;
        Table table;
        table.game().start(party);
        gatherFor(table, Stage::Dawn);
        QVERIFY(table.shows<DawnPage>());
    }

    void theBirdsWakeOneByOneAndTheDeadDoNot()
    {
        Table table;
        table.game().start(smallParty());
        gatherFor(table, Stage::Dawn, {{1, 0, Kill, {2}}});
        table.proceed();
        QVERIFY(!table.text("detailLabel").contains("Cho"));
        QCOMPARE(watch(table, [&] { return pondOf(table).asleep & pondOf(table).living; }),
                 (QList<SeatSet>{{0, 1, 2, 3, 4}, {1, 2, 3, 4}, {2, 3, 4}, {2, 4}, {2}}));
        QCOMPARE(table.text("detailLabel"), "Cho was killed in the night.");
    }

    void theVerdictComesStepByStep()
    {
        Table table;
        table.game().start(smallParty());
        table.playUntil(Stage::Ballots);
        gatherFor(table, Stage::Verdict, {{1, 0, Vote, {1}}, {1, Move::everyone, Vote, {0}}});
        table.proceed();
        const QSignalSpy told(qobject_cast<TablePage *>(table.window().page()), &TablePage::told);
        const auto look = [&] {
            return table.text("headline") + QString::number(pondOf(table).votes.value(0));
        };
        QCOMPARE(watch(table, look), (QStringList{"The ballots are in…0", "The ballots are in…1",
                                                  "The ballots are in…2", "The ballots are in…3",
                                                  "The ballots are in…4", "Ana is exiled.4"}));
        QCOMPARE(QList<QVariantList>(told),
                 (QList<QVariantList>{{"Ana is exiled."}, {"Duck or not?"}, {"Ana was a duck!"}}));
        QCOMPARE(pondOf(table).caught, SeatSet{0});
    }

    void aBirdStartsWhenAccusedAndComesToRest()
    {
        Table table;
        table.game().start(smallParty());
        table.playUntil(Stage::Discussion);
        table.preferences().setReducesMotion(false);
        table.game().say({1, {Remark::Accuse, {3}}});
        table.clock().advance(std::chrono::milliseconds(150));
        QVERIFY(pondOf(table).poses.value(3).shift.y() < -10);
        table.clock().advance(std::chrono::milliseconds(300));
        QVERIFY(pondOf(table).poses.isEmpty());
    }

    void theTimerWarnsOfItsLastSeconds()
    {
        Table table;
        table.game().start(smallParty());
        table.playUntil(Stage::Discussion);
        const QSignalSpy cues(&table.services().sounds, &SoundBoard::cued);
        table.clock().advance(std::chrono::seconds(169));
        QVERIFY(cues.isEmpty() && table.text("headline") == "Who is lying?");
        table.clock().advance(std::chrono::seconds(3));
        QCOMPARE(table.text("headline"), "Last seconds!");
        QCOMPARE(cues.size(), 1);
        QCOMPARE(cues.at(0).at(0).value<Cue>(), Cue::TenSeconds);
    }

    void theFinaleUnmasksEachBirdBeforeTheResults()
    {
        Table table;
        table.game().start(smallParty());
        table.playUntil(Stage::Verdict, {{1, Move::everyone, Vote, {0}}});
        table.preferences().setReducesMotion(false);
        table.proceed();
        QCOMPARE(watch(table, [&] { return pondOf(table).roles.keys(); }),
                 (QList<QList<Seat>>{{}, {1}, {1, 2}, {1, 2, 3}, {1, 2, 3, 4}, {0, 1, 2, 3, 4}}));
        Table::settle();
        QVERIFY(table.shows<ResultsDialog>());
        table.press(Qt::Key_Escape);
        QCOMPARE(pondOf(table).spotlit, (SeatSet{1, 2, 3, 4}));
    }

    void aClickOrAKeySkipsButADoubleClickDoesNot()
    {
        for (const bool byKey : {false, true}) {
            Table table;
            table.game().start(smallParty());
            gatherFor(table, Stage::Dawn);
            table.proceed();
            const auto skip = [&] {
                byKey ? table.press(Qt::Key_Return) : table.clickAt({640, 400});
            };
            skip();
            QVERIFY(isPlaying(table));
            table.unlock();
            skip();
            QVERIFY(table.shows<DawnPage>() && !isPlaying(table));
        }
    }

    void aGameOfBotsWaitsForEachMoment()
    {
        Party party = smallParty();
        for (Player &player : party.players)
            player.bot = BotLevel::Casual;
        Table table;
        table.preferences().setReducesMotion(false);
        table.game().start(party);
        QVERIFY(isPlaying(table));
        watch(table, [] { return 0; });
        table.clock().advance(pace::spectating * 9 / 10);
        QCOMPARE(table.game().table().stage, Stage::Dawn);
        table.clock().advance(pace::spectating / 10);
        QCOMPARE(table.game().table().stage, Stage::Discussion);
    }
};

const bool hasMomentsTest = addSuite<MomentsTest>("moments_test");

} // namespace fowl::test

#include "moments_test.moc"

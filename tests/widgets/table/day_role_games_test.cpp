#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/role_text.h"
#include "widgets/table/card_page.h"

namespace fowl::test {

/// The roles that work on the day and on the sides, through the real widgets in every style.
class DayRoleGamesTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;
    static constexpr Seat all = Move::everyone;

    /// A game whose first night counts.
    struct Evening : Table {
        Evening(const std::vector<Role> &roles, Moves script) : moves(std::move(script))
        {
            QFETCH_GLOBAL(Style, style);
            HouseRules rules = withStyle({}, style);
            rules.gentleFirstNight = false;
            game().start(partyDealtByHand(roles, rules));
            settle();
        }

        void reach(Stage stage) { playUntil(stage, moves); }
        bool hasTracks() { return game().table().rules.night == NightKind::Tracks; }
        SeatSet living() { return game().table().living; }

        /// All that a seat's card says at a second look.
        QString cardOf(Seat seat)
        {
            game().offerSecondLook(seat);
            settle();
            proceed();
            const QStringList lines = texts();
            proceed();
            return lines.join('\n');
        }

        QString log()
        {
            click("logButton");
            const QStringList lines = texts();
            press(Qt::Key_Escape);
            return lines.join('\n');
        }

        Moves moves;
    };

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Style>("style");
        for (const Style style : allStyles)
            QTest::newRow(keyOf(style).data()) << style;
    }

    void theDoctorSavesABirdAndTheTrackerSeesItGoOut()
    {
        Evening table({Doctor, Tracker, Duck, Goose},
                      {{1, 0, Protect, {3}}, {1, 1, Track, {0}}, {1, 2, Kill, {3}}});
        table.reach(Stage::Discussion);
        QCOMPARE(table.living().size(), 4);
        QVERIFY(table.cardOf(1).contains(table.hasTracks() ? "You saw Ana at the"
                                                           : "Ana used an ability tonight."));
        QVERIFY(table.cardOf(2).contains("Tried to kill Dev, and failed."));
    }

    void theSilencerAndTheFramerTakeASecondPick()
    {
        Evening table({Silencer, Framer, Detective, Goose, Goose},
                      {{1, 0, Silence, {4}}, {1, 1, Frame, {3}}, {1, 2, Investigate, {3}}});
        table.reach(Stage::Discussion);
        QVERIFY(table.log().contains("Eli is silenced"));
        QVERIFY(!table.game().table().voters.contains(4));
        // With tracks, a frame holds for the next night.
        QVERIFY(table.cardOf(2).contains(table.hasTracks() ? "Dev has killed nobody so far."
                                                           : "Dev has killed tonight!"));
    }

    void thePoliticianStaysAndTheMimicPassesForADuck()
    {
        Evening table({Politician, Mimic, Duck, Goose}, {{1, all, Vote, {0}}});
        table.reach(Stage::Verdict);
        QCOMPARE(table.living().size(), 4);
        QVERIFY(table.log().contains("The card of Ana is shown: Politician Goose."));
        QVERIFY(!table.cardOf(1).contains("Cho"));
        QVERIFY(table.cardOf(2).contains("Your fellow duck\nBen\n"));
    }

    void theAvengerTakesALoverAndSoBoth()
    {
        Evening table({Avenger, Lover, Lover, Duck, Goose, Goose},
                      {{1, 3, Kill, {0}}, {1, 0, Avenge, {1}}});
        QVERIFY(table.cardOf(1).contains("Your partner\nCho"));
        table.reach(Stage::Discussion);
        QCOMPARE(table.living(), (SeatSet{3, 4, 5}));
        QVERIFY(table.log().contains("Cho died of a broken heart."));
    }

    void theRecruitAndTheParrotChangeSides()
    {
        Evening table({Recruiter, Goose, Parrot, Sheriff, Goose, Goose},
                      {{1, 0, Recruit, {1}}, {1, all, Vote, {3}}, {2, 2, Imitate, {3}}});
        table.reach(Stage::Verdict);
        table.reach(Stage::Discussion);
        QVERIFY(table.cardOf(1).contains("Your fellow duck\nAna (Recruiter Duck)"));
        const QString parrot = table.cardOf(2);
        QVERIFY(parrot.contains("Cho\n" + RoleText::name(Sheriff)));
        QVERIFY(parrot.contains("You began as the Parrot."));
    }

    void theCuckooWinsByTheExileOfItsMark()
    {
        Evening table({Cuckoo, Duck, Goose, Goose}, {});
        const QString card = table.cardOf(0);
        const Seat mark = *table.card().mark;
        QVERIFY(card.contains("Your mark\n" + table.game().names()[mark]));
        table.moves = {{1, all, Vote, {mark}}};
        table.reach(Stage::Over);
        QCOMPARE(table.game().recap()->revelation.winner, teamOf(Cuckoo));
    }
};

const bool hasDayRoleGamesTest = addSuite<DayRoleGamesTest>("day_role_games_test");

} // namespace fowl::test

#include "day_role_games_test.moc"

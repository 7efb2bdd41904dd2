#include "model/style.h"
#include "play/moderator.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/moderator_page.h"

#include <QAbstractButton>

namespace fowl::test {

/// Nights in role order, as the moderator runs them.
class ModeratorTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static void reachDusk(Table &table, const std::vector<Role> &roles)
    {
        table.game().start(partyDealtByHand(roles, {.night = NightKind::RoleOrder}));
        table.playUntil(Stage::Night);
        table.proceed();
    }

    struct Night {
        QStringList calls; ///< Without the news.
        QStringList notes;
        QList<Seat> woken;
    };

    /// From dusk to dawn, entering a pick for each bird that is asked for one.
    static Night moderate(Table &table, const QMap<Seat, Seat> &targets)
    {
        Night night;
        while (table.shows<ModeratorPage>()) {
            const Call call = table.game().moderator().view()->call;
            if (call.kind != Call::Kind::News)
                night.calls << table.text("lineLabel");
            night.notes << table.text("noteLabel");
            if (table.sees("nobodyButton")) {
                night.woken << *call.bird;
                table.click(targets.contains(*call.bird)
                                ? QString("seat%1").arg(targets[*call.bird])
                                : "nobodyButton");
            }
            table.proceed();
        }
        return night;
    }

private slots:
    void theModeratorSeesEveryRoleAndState()
    {
        Table table;
        reachDusk(table, {Goose, Duck, Doctor, Goose, Detective});
        QCOMPARE(table.text("seat1"), "Ben\nDuck");
        table.proceed();
        QCOMPARE(table.text("states2"), "awake");
        table.unlock();
        QVERIFY(!table.find("nextButton").isEnabled());
        table.pick({3});
        table.proceed();
        QCOMPARE(table.text("states3"), "protected");
        table.pick({0});
        table.proceed();
        QVERIFY(table.text("lineLabel").contains("Ana was killed"));
        QCOMPARE(table.text("states0"), "dead");
        QCOMPARE(table.text("states1"), "has killed");

        table.press(Qt::Key_Escape);
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.texts().filter(QRegularExpression("Duck|Ben|Eli")), QStringList());
        table.proceed();
        QVERIFY(table.text("lineLabel").contains("Ana was killed"));
        QVERIFY(table.text("progressLabel").contains("2 times"));
        table.press(Qt::Key_F3);
        table.proceed();
        QVERIFY(table.shows<CoverPage>());
    }

    void theDeadAreCalledAndTheIdleSleep()
    {
        Table table;
        reachDusk(table, {Goose, Duck, Duck, Detective, Mortician, Goose, Goose, Dodo});
        const Night first = moderate(table, {{1, 3}, {4, 3}});
        QCOMPARE(first.woken, (QList{1, 4}));
        QCOMPARE(first.calls.size(), 8);
        QCOMPARE(first.notes.filter("The role of Dev: Detective Goose.").size(), 1);
        QCOMPARE(table.game().table().stage, Stage::Dawn);
        QVERIFY(!table.game().moderator().holdsNight());

        table.playUntil(Stage::Night);
        table.proceed();
        const Night second = moderate(table, {});
        QCOMPARE(second.woken, (QList{1, 2, 4}));
        QCOMPARE(second.calls, first.calls);
    }

    void aGuessIsEnteredWithItsRole()
    {
        Table table;
        reachDusk(table, {Assassin, Detective, Goose, Goose, Goose});
        table.proceed();
        table.click("seat1");
        table.unlock();
        QVERIFY(!table.find("nextButton").isEnabled());
        table.select("guessBox", 1);
        QCOMPARE(table.text("guessBox"), "Detective Goose");
        table.proceed();
        QCOMPARE(table.game().table().living, (SeatSet{0, 2, 3, 4}));
    }

    void aRecruitIsShownItsCardInACallThatEveryDealHas()
    {
        Table table;
        reachDusk(table, {Recruiter, Goose, Goose, Goose, Goose, Goose});
        moderate(table, {{0, 1}});
        table.playUntil(Stage::Night);
        table.playUntil(Stage::Night, {}, 1);
        table.proceed();
        QCOMPARE(table.text("lineLabel"), "“I wake the Duck. Whom do you kill tonight?”");
        QVERIFY(!table.sees("nobodyButton"));
        table.proceed();
        QCOMPARE(table.text("roleLabel"), "Duck");
    }

    void theReleasedSlotsStillPlayTheNight()
    {
        FakeClock clock;
        GameController game(clock, [] { return 1; });
        QList<Seat> holders;
        std::function<void()> next;
        connect(&game, &GameController::coverShown, [&](const PublicView &table) {
            if (table.stage == Stage::Night)
                holders << *table.holder;
            next = [&] { game.openCard(); };
        });
        connect(&game, &GameController::cardShown, [&] { next = [&] { game.confirm({}); }; });
        connect(&game, &GameController::tableShown, [&] { next = [&] { game.proceed(); }; });
        game.start(partyDealtByHand({Goose, Detective, Duck, Goose}, {1, NightKind::RoleOrder}));
        for (int steps = 0; steps < 50 && game.table().stage != Stage::Discussion; ++steps) {
            clock.advance(std::chrono::seconds(10));
            std::exchange(next, {})();
        }
        QCOMPARE(game.table().stage, Stage::Discussion);
        QCOMPARE(holders, (QList{2, 1, 0, 3}));
    }
};

const bool hasModeratorTest = addSuite<ModeratorTest>("moderator_test");

} // namespace fowl::test

#include "moderator_test.moc"

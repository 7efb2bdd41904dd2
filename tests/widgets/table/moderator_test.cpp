#include "model/style.h"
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
            const Call call = table.game().screen().moderator->call;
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
        QVERIFY(!table.isNightModerated());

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
        QCOMPARE(table.text("states1"), "dead");
    }

    void aRecruitIsShownItsCardInACallThatEveryDealHas()
    {
        Table table;
        reachDusk(table, {Recruiter, Goose, Goose, Goose, Goose, Goose});
        moderate(table, {{0, 1}});
        table.playUntil(Stage::Night);
        table.proceed();
        while (!table.shows<ModeratorPage>() || table.game().screen().moderator->call.bird != 1)
            table.step();
        QCOMPARE(table.text("lineLabel"), "“I wake the Duck. Whom do you kill tonight?”");
        QVERIFY(!table.sees("nobodyButton"));
        table.proceed();
        QCOMPARE(table.text("roleLabel"), "Duck");
    }

    void aRestartKeepsThePlaceInTheNightAndTheCountOfOpenings()
    {
        const QTemporaryDir folder;
        std::optional<Table> table(std::in_place, Language::English, 1, folder.path());
        reachDusk(*table, {Goose, Duck, Doctor, Goose, Detective});
        int openings = 1;
        while (table->shows<ModeratorPage>()) {
            const ModeratorView before = *table->game().screen().moderator;
            table.emplace(Language::English, 1, folder.path());
            table->click("resumeButton");
            QVERIFY(table->shows<CoverPage>());
            table->proceed();
            QCOMPARE(table->game().screen().moderator->call, before.call);
            QVERIFY(table->text("progressLabel").contains(QString("%1 times").arg(++openings)));
            if (table->sees("nobodyButton"))
                table->pick({before.call.ability == Ability::Kill ? 0 : 3});
            table->proceed();
        }
        QCOMPARE(openings, 8); // dusk, three birds, a death, an answer and dawn
        table.emplace(Language::English, 1, folder.path());
        table->click("resumeButton");
        QCOMPARE(table->game().table().stage, Stage::Dawn);
    }

    void theTableHearsOfADeathOnlyOnceItIsReadOut()
    {
        Table table;
        reachDusk(table, {Goose, Duck, Goose, Goose});
        const PublicView atDusk = table.game().table();
        table.proceed();
        table.pick({0});
        table.proceed();
        QVERIFY(table.text("lineLabel").contains("Ana was killed"));
        QCOMPARE(table.game().table(), atDusk);
        table.proceed();
        QCOMPARE(table.game().table().living, (SeatSet{1, 2, 3}));
    }
};

const bool hasModeratorTest = addSuite<ModeratorTest>("moderator_test");

} // namespace fowl::test

#include "moderator_test.moc"

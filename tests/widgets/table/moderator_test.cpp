#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/moderator_page.h"
#include "widgets/table/placard_page.h"

#include <QAbstractButton>

namespace fowl::test {

/// Nights in role order, as the moderator runs them.
class ModeratorTest : public QObject
{
    Q_OBJECT

    using enum Role;
    using enum Ability;

    static constexpr HouseRules ofToday = withStyle({}, Style::Moderator);

    static void reachFirstCall(Table &table, const std::vector<Role> &roles,
                               const HouseRules &rules = ofToday)
    {
        table.game().start(partyDealtByHand(roles, rules));
        table.playUntil(Stage::Night);
        table.proceed();
    }

    static const Call &call(Table &table) { return table.game().screen().moderator->call; }

    struct Night {
        QStringList lines; ///< That open a call.
        QList<SeatSet> woken;
        int screens = 0;
    };

    static Night moderate(Table &table, const Moves &moves)
    {
        Night night;
        for (; table.game().screen().moderator; table.step(moves), ++night.screens) {
            if (table.shows<PlacardPage>())
                continue;
            night.lines << table.text("lineLabel");
            if (!call(table).awake.empty())
                night.woken << call(table).awake;
        }
        return night;
    }

    static void takeBack(Table &table)
    {
        table.unlock();
        table.click("backButton");
    }

private slots:
    void theModeratorSeesEveryRoleAndState()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Doctor, Goose, Detective});
        QCOMPARE(table.text("seat1"), "Ben\nDuck");
        QCOMPARE(table.text("states2"), "awake");
        table.unlock();
        QVERIFY(!table.find("nextButton").isEnabled());
        table.step({{1, 2, Protect, {3}}});
        QCOMPARE(table.text("states3"), "protected");
        table.step({{1, 1, Kill, {0}}});
        QCOMPARE(table.text("states0"), "attacked");

        table.press(Qt::Key_Escape);
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.texts().filter(QRegularExpression("Duck|Ben|Eli")), QStringList());
        table.proceed();
        QCOMPARE(call(table).awake, SeatSet{4});
        QVERIFY(table.text("progressLabel").contains("2 times"));
    }

    void everyCallEndsWithItsLineToCloseTheEyes()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Doctor, Goose, Detective, Mortician});
        QStringList lines;
        for (; call(table).kind != Call::Kind::Dawn; table.step({{1, 4, Investigate, {1}}}))
            lines << table.text("closingLabel").section(u'“', 1);
        QCOMPARE(lines, (QStringList{"Doctor Goose, close your eyes.”", "Ducks, close your eyes.”",
                                     "", // The answer comes first.
                                     "Detective Goose, close your eyes.”"}));
    }

    void aNightOfTenTakesAScreenForEachRoleAndSoundsTheSameWhoeverIsAlive()
    {
        Table table;
        reachFirstCall(
            table, {Goose, Duck, Duck, Detective, Mortician, Goose, Goose, Dodo, Assassin, Goose});
        const Night first = moderate(table, {{1, 2, Kill, {3}}});
        QCOMPARE(first.woken, (QList<SeatSet>{{1, 2, 8}, {8}}));
        QCOMPARE(first.screens, 4);
        QCOMPARE(table.game().table().stage, Stage::Dawn);

        table.playUntil(Stage::Night);
        table.proceed();
        const Night second = moderate(table, {{2, 4, Examine, {3}}});
        QCOMPARE(second.woken, (QList<SeatSet>{{1, 2, 8}, {8}, {4}}));
        QCOMPARE(second.screens, 6);
        QCOMPARE(second.lines.filter("Mortician").size(), 1); // There is a body now.
        QCOMPARE(second.lines.filter(QRegularExpression("^(?!.*Mortician)")), first.lines);
    }

    void theFlockChoosesWhoStrikesAndTheDetectiveIsShownOnlyItsAnswer()
    {
        for (const Seat striker : {0, 1}) {
            Table table;
            reachFirstCall(table, {Duck, Duck, Detective, Goose, Goose, Goose});
            table.step({{1, striker, Kill, {3}}});
            table.step({{1, 2, Investigate, {1}}});
            QVERIFY(table.shows<PlacardPage>());
            QVERIFY(table.text("noteLabel").contains(striker == 1 ? "thumbs down" : "thumbs up"));
            QVERIFY(table.text("answerLabel").startsWith("Ben"));
            QCOMPARE(table.texts().filter(QRegularExpression("Duck|Ana|Dev")), QStringList());
        }
    }

    void aFlockWithTwoKillsIsCalledTwice()
    {
        HouseRules rules = ofToday;
        rules.killLimit = 2;
        Table table;
        reachFirstCall(table, {Duck, Duck, Goose, Goose, Goose, Goose, Goose}, rules);
        moderate(table, {{1, 0, Kill, {3}}, {1, 1, Kill, {2}}});
        QCOMPARE(table.game().table().living, (SeatSet{0, 1, 4, 5, 6}));
    }

    void withAMimicTheDucksWakeOneAtATime()
    {
        Table table;
        reachFirstCall(table, {Duck, Duck, Mimic, Goose, Goose, Goose});
        QCOMPARE(moderate(table, {}).woken, (QList<SeatSet>{{0}, {1}}));
    }

    void nothingShowsADeathBeforeDawnTellsThemTogether()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Detective, Mortician, Falcon, Goose, Goose, Goose});
        const PublicView atDusk = table.game().table();
        const Moves moves{{1, 4, Kill, {6}}, {1, 1, Kill, {0}}, {1, 2, Investigate, {0}}};
        bool wasAnswered = false;
        for (; table.isNightModerated(); table.step(moves)) {
            QCOMPARE(table.game().table(), atDusk);
            QCOMPARE(table.texts().filter(QRegularExpression("dead|was killed")), QStringList());
            QVERIFY(call(table).targets.empty() || call(table).targets.contains(6));
            wasAnswered |= table.shows<PlacardPage>();
        }
        QVERIFY(wasAnswered);
        QCOMPARE(table.game().table().thisRound<Died>(), (std::vector<Died>{{0}, {6}}));
    }

    void aPlayerWhoHasDiedUnawaresCanStillLookAndLeave()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Goose, Goose, Goose});
        table.step({{1, 1, Kill, {0}}});
        table.game().offerSecondLook(0);
        QVERIFY(table.game().screen().isSecondLook);
        table.game().removePlayer(0);
        QCOMPARE(table.game().table().departed, SeatSet{0});
    }

    void aMisclickIsTakenBackUntilAnAnswerHasBeenShown()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Doctor, Goose, Detective, Mortician});
        table.unlock();
        QVERIFY(!table.find("backButton").isEnabled());
        table.step({{1, 2, Protect, {3}}});
        table.step({{1, 1, Kill, {0}}});
        takeBack(table);
        QCOMPARE(table.text("states0"), "");
        takeBack(table);
        QCOMPARE(table.text("states3"), "");
        table.step({{1, 2, Protect, {0}}});
        table.step({{1, 1, Kill, {3}}});
        table.step({{1, 4, Investigate, {1}}});
        table.step();
        takeBack(table);
        QVERIFY(table.shows<PlacardPage>());
        table.unlock();
        table.game().takeBack();
        QVERIFY(table.shows<PlacardPage>());
        moderate(table, {});
        QCOMPARE(table.game().table().living, (SeatSet{0, 1, 2, 4, 5}));
    }

    void aGuessIsEnteredWithItsRole()
    {
        Table table;
        reachFirstCall(table, {Assassin, Detective, Goose, Goose, Goose});
        table.step();
        table.click("seat1");
        table.unlock();
        QVERIFY(!table.find("nextButton").isEnabled());
        table.select("optionBox", 1);
        QCOMPARE(table.text("optionBox"), "Detective Goose");
        table.proceed();
        moderate(table, {});
        QCOMPARE(table.game().table().living, (SeatSet{0, 2, 3, 4}));
    }

    void aRecruitWakesWithTheFlockAndIsShownItsCard()
    {
        Table table;
        reachFirstCall(table, {Recruiter, Goose, Goose, Goose, Goose, Goose});
        moderate(table, {{1, 0, Recruit, {1}}});
        table.playUntil(Stage::Night);
        table.proceed();
        const PublicView atDusk = table.game().table();
        QCOMPARE(call(table).awake, (SeatSet{0, 1}));
        table.unlock();
        table.click("card1");
        QCOMPARE(table.text("roleLabel"), "Duck");
        table.proceed();
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.game().table(), atDusk);
    }

    void aRestartKeepsThePlaceInTheNightAndTheCountOfOpenings()
    {
        const QTemporaryDir folder;
        std::optional<Table> table(std::in_place, Language::English, 1, folder.path());
        reachFirstCall(*table, {Goose, Assassin, Doctor, Goose, Detective});
        while (table->game().screen().moderator) {
            ModeratorView before = *table->game().screen().moderator;
            table.emplace(Language::English, 1, folder.path());
            table->click("resumeButton");
            QVERIFY(table->shows<CoverPage>());
            table->proceed();
            ++before.openings;
            QVERIFY(table->game().screen().moderator == before);
            table->step({{1, 1, Kill, {0}}, {1, 4, Investigate, {1}}});
        }
        table.emplace(Language::English, 1, folder.path());
        table->click("resumeButton");
        QCOMPARE(table->game().table().living, (SeatSet{1, 2, 3, 4}));
    }

    void aSavedGameStillTellsEachDeathAsItHappens()
    {
        Table table;
        reachFirstCall(table, {Goose, Duck, Goose, Goose}, {.night = NightKind::RoleOrder});
        const PublicView atDusk = table.game().table();
        table.step({{1, 1, Kill, {0}}});
        QVERIFY(table.text("lineLabel").contains("Ana was killed"));
        QCOMPARE(table.game().table(), atDusk);
        table.proceed();
        QCOMPARE(table.game().table().living, (SeatSet{1, 2, 3}));
        QVERIFY(!table.game().screen().moderator->mayTakeBack);
    }
};

const bool hasModeratorTest = addSuite<ModeratorTest>("moderator_test");

} // namespace fowl::test

#include "moderator_test.moc"

#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/tile.h"

#include <QRegularExpression>

namespace fowl::test {

class LanguageTest : public QObject
{
    Q_OBJECT

    /// All that the front window says, but for the button that names the other language.
    static QStringList wordsOf(const Table &table)
    {
        QStringList words{table.front().windowTitle()};
        for (const QWidget *widget : table.front().findChildren<QWidget *>()) {
            if (widget->isVisible() && widget->objectName() != "languageButton")
                words << Table::allTextsOf(*widget)
                      << widget->property("placeholderText").toString();
        }
        return words;
    }

    /// Switches there and back, and returns what was left in the wrong language or came back
    /// changed.
    static QStringList missedBySwitching(const Table &table)
    {
        static const QRegularExpression hangul("[가-힣]");
        // Korean may name a key, and has shortcuts such as 취소(&C).
        static const QRegularExpression latin("^(?!.*[가-힣].*(Esc|Enter)).*[A-Za-z]{2}");
        const bool isKorean = table.text("languageButton") == "English";
        const QStringList before = wordsOf(table);
        QStringList missed = before.filter(isKorean ? latin : hangul);
        table.click("languageButton");
        missed << wordsOf(table).filter(isKorean ? hangul : latin);
        table.click("languageButton");
        if (wordsOf(table) != before)
            missed << "changed: " + wordsOf(table).join('|');
        return missed;
    }

    /// With names that belong to neither language.
    static Party numberedParty(NightKind night)
    {
        using enum Role;
        return partyDealtByHand({Assassin, Detective, Goose, Goose}, {.night = night},
                                {"1", "2", "3", "4"});
    }

private slots:
    void everyPageSwitches_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<NightKind>("night");
        QTest::newRow("from English") << Language::English << NightKind::SealedOrders;
        QTest::newRow("from Korean") << Language::Korean << NightKind::RoleOrder;
    }

    void everyPageSwitches()
    {
        QFETCH(Language, language);
        QFETCH(NightKind, night);
        Table table(language);
        QCOMPARE(missedBySwitching(table).join('\n'), "");
        table.enter(numberedParty(night));
        QCOMPARE(missedBySwitching(table).join('\n'), "");
        table.click("startButton");
        QCOMPARE(missedBySwitching(table).join('\n'), "");
        table.click("beginButton");
        QCOMPARE(table.game().party().rules.night, night);
        while (table.game().isPlaying()) {
            table.step({{1, 0, Ability::Kill, {3}},
                        {1, 1, Ability::Investigate, {0}},
                        {1, Move::everyone, Ability::Vote, {0}}});
            QCOMPARE(missedBySwitching(table).join('\n'), "");
        }
        QCOMPARE(table.game().recap()->revelation.roles, numberedParty(night).cards());
        for (const char *button : {"logButton", "helpButton"}) {
            table.press(Qt::Key_Escape);
            table.click(button);
            QCOMPARE(missedBySwitching(table).join('\n'), "");
        }
    }

    void everyRoleCardSwitches()
    {
        const Table table;
        for (const Role role : classicRoles) {
            const QString card = QString("role%1").arg(codeOf(role));
            const QString name = table.text(card);
            table.click(card);
            QCOMPARE(table.text("roleLabel"), name);
            QCOMPARE(missedBySwitching(table).join('\n'), "");
            table.press(Qt::Key_Escape);
        }
    }

    void aSwitchKeepsThePickTheLockAndTheTimer()
    {
        Table table;
        table.start(smallParty({"민준", "수아"}));
        table.proceed();
        table.pick({1});
        table.clock().advance(std::chrono::seconds(2));
        table.click("languageButton");
        QCOMPARE(table.text("roleLabel"), "오리");
        QVERIFY(table.find<Tile>("seat1").isChecked());
        QCOMPARE(table.unlock().count(), 6000);
        table.proceed();

        table.playUntil(Stage::Dawn);
        QVERIFY(table.text("detailLabel").startsWith("수아가 "));
        table.proceed();
        table.clock().advance(std::chrono::seconds(10));
        table.click("languageButton");
        QCOMPARE(table.text("timeLabel"), "2:50");
    }

    void qtsOwnButtonsAreKorean()
    {
        Table table(Language::Korean);
        const auto shows = [&table](const char *word) {
            return table.texts().join('\n').contains(word);
        };
        table.click("helpButton");
        QVERIFY(shows("닫기"));
        table.press(Qt::Key_Escape);
        table.enter(smallParty());
        QVERIFY(shows("취소"));
        table.click("startButton");
        table.click("beginButton");
        table.clickInMenu("menuButton", "homeAction");
        QVERIFY(shows("아니"));
    }
};

const bool hasLanguageTest = addSuite<LanguageTest>("language_test");

} // namespace fowl::test

#include "language_test.moc"

#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/tile.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>

namespace fowl::test {

/// What keeps a card to its owner.
class CoversTest : public QObject
{
    Q_OBJECT

    static void openFirstCard(Table &table, const Party &party = smallParty())
    {
        table.start(party);
        table.proceed();
    }

    static void sendKey(QEvent::Type type, Qt::Key key, bool repeats)
    {
        QKeyEvent event(type, key, {}, {}, repeats);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        Table::settle();
    }

    static QList<QRect> layoutOf(const QWidget &page)
    {
        QList<QRect> places;
        for (const QWidget *widget : page.findChildren<QWidget *>()) {
            if (widget->isVisible())
                places << Table::placeOf(*widget);
        }
        return places;
    }

    /// The light that the screen throws on a face.
    static QColor glowOf(QWidget &window)
    {
        const QImage screen = window.grab().toImage();
        return screen.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    }

    /// The title, the log and the help at each public page of a round in which Eli dies.
    static QStringList publicTexts(const std::vector<Role> &roles)
    {
        Table table;
        table.start(partyDealtByHand(roles));
        const Moves moves{{1, Move::everyone, Ability::Kill, {4}},
                          {1, Move::everyone, Ability::Investigate, {0}}};
        QStringList seen;
        for (const Stage stage : {Stage::Night, Stage::Dawn, Stage::Clues, Stage::Verdict}) {
            table.playUntil(stage, moves);
            if (table.shows<CoverPage>())
                table.proceed();
            seen << table.window().windowTitle();
            for (const char *button : {"logButton", "helpButton"}) {
                table.click(button);
                seen << table.front().windowTitle() << table.texts();
                table.press(Qt::Key_Escape);
            }
        }
        return seen;
    }

private slots:
    void theCoverReturnsAndSaysThatTheCardWasOpened_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"Escape", "focus", "minimise", "hide", "logButton", "helpButton"})
            QTest::newRow(cause) << cause;
    }

    void theCoverReturnsAndSaysThatTheCardWasOpened()
    {
        QFETCH(QString, cause);
        Table table;
        openFirstCard(table);
        table.pick({2});
        QWidget otherWindow;
        if (cause == "Escape") {
            table.press(Qt::Key_Escape);
        } else if (cause == "focus") {
            otherWindow.show();
            otherWindow.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&otherWindow));
        } else if (cause == "minimise") {
            table.window().setWindowState(Qt::WindowMinimized);
        } else if (cause == "hide") {
            table.window().hide();
        } else {
            table.click(cause);
        }
        QVERIFY(qobject_cast<CoverPage *>(table.window().page()));

        if (cause.endsWith("Button"))
            table.press(Qt::Key_Escape);
        table.window().showNormal();
        Table::settle();
        QCOMPARE(table.text("nameLabel"), "Ana");
        QVERIFY(table.text("noteLabel").contains("has been opened"));
        table.proceed();
        QVERIFY(!table.find<Tile>("seat2").isChecked());
    }

    void everyOpeningIsCountedForThatTurnAlone()
    {
        Table table;
        table.start(smallParty());
        for (const Stage lap : {Stage::Night, Stage::Ballots}) {
            table.playUntil(lap, {}, 1);
            QVERIFY(!table.text("noteLabel").contains("opened"));
            for (int openings = 1; openings <= 3; ++openings) {
                table.proceed();
                table.press(Qt::Key_Escape);
                QCOMPARE(table.game().table().cardOpenings, openings);
                QVERIFY(table.text("noteLabel").contains("opened"));
            }
            QVERIFY(table.text("noteLabel").contains("3 times"));
        }
    }

    void aSecondClickNeverCarriesThrough()
    {
        Table table;
        table.start(partyOfEveryRole());
        while (table.game().table().round == 1) {
            table.step();
            const QPointer<Page> page = table.window().page();
            table.clock().advance(std::chrono::milliseconds(500)); // a slow double click
            if (table.sees("nobody"))
                table.pick({});
            table.clickAt(Table::placeOf(*page->mainButton()).center());
            table.press(Qt::Key_Return);
            QCOMPARE(table.window().page(), page.data());
        }
    }

    void aHeldKeyNeverCarriesThrough_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Return") << Qt::Key_Return;
        QTest::newRow("Enter") << Qt::Key_Enter;
        QTest::newRow("Space") << Qt::Key_Space;
    }

    void aHeldKeyNeverCarriesThrough()
    {
        QFETCH(Qt::Key, key);
        Table table;
        openFirstCard(table);
        table.pick({});
        table.unlock();
        table.find("doneButton").setFocus();
        table.press(key);
        for (int repeat = 0; repeat < 20; ++repeat) {
            table.clock().advance(std::chrono::seconds(1));
            sendKey(QEvent::KeyRelease, key, true);
            sendKey(QEvent::KeyPress, key, true);
        }
        sendKey(QEvent::KeyRelease, key, false);
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.text("nameLabel"), "Ben");
        table.press(Qt::Key_Return);
        QVERIFY(table.shows<CardPage>());
    }

    void nothingOfACardSurvivesTheHandOff()
    {
        Table table;
        table.start(partyOfEveryRole());
        while (table.game().table().stage == Stage::Night) {
            table.proceed();
            const QString role = table.text("roleLabel");
            table.pick({7});
            table.proceed();
            table.pick({7, Role::Goose});
            const QPointer<Page> card = table.window().page();
            table.proceed();

            QVERIFY(card.isNull());
            QCOMPARE(QApplication::focusWidget(), table.window().page());
            for (const QWidget *widget : QApplication::allWidgets()) {
                QVERIFY(!qobject_cast<const Tile *>(widget));
                QCOMPARE(Table::allTextsOf(*widget).filter(role), QStringList());
            }
        }
    }

    void theNextCoverLooksTheSameWhateverWasPicked()
    {
        const auto coverAfter = [](const std::vector<Role> &roles, const Pick &pick) {
            Table table;
            openFirstCard(table, partyDealtByHand(roles));
            table.pick(pick);
            table.proceed();
            return table.window().grab().toImage();
        };
        using enum Role;
        QCOMPARE(coverAfter({Duck, Goose, Goose, Goose}, {3}),
                 coverAfter({Goose, Duck, Goose, Goose}, {}));
    }

    void allCardsShareOneLayoutOneGlowAndOneWayOut()
    {
        Table table;
        table.start(partyOfEveryRole());
        table.reseed(1);
        table.proceed();
        const QRect done = Table::placeOf(table.find("doneButton"));
        // What the first seat saw, for each step of its turn in this lap.
        QList<std::pair<QList<QRect>, QColor>> firstSeat;
        int compared = 0;
        for (int step = 0; table.game().table().round == 1; table.step()) {
            if (!table.shows<CardPage>()) {
                table.reseed(1);
                step = 0;
                continue;
            }
            QCOMPARE(Table::placeOf(table.find("doneButton")), done);
            const QList<QRect> layout = layoutOf(*table.window().page());
            const QColor glow = glowOf(table.window());
            if (table.card().seat == 0) {
                firstSeat.resize(step + 1);
                firstSeat[step] = {layout, glow};
            }
            QVERIFY(step < firstSeat.size());
            const auto &[firstLayout, firstGlow] = firstSeat[step++];
            QCOMPARE(layout, firstLayout);
            constexpr int unnoticeable = 4; // of 255
            QVERIFY(std::abs(glow.red() - firstGlow.red()) <= unnoticeable);
            QVERIFY(std::abs(glow.green() - firstGlow.green()) <= unnoticeable);
            QVERIFY(std::abs(glow.blue() - firstGlow.blue()) <= unnoticeable);
            ++compared;
        }
        QCOMPARE(compared, 8 * 5);
    }

    void onlyTheLastPickCounts()
    {
        Table table;
        table.start(partyOfEveryRole());
        const auto dither = [&table](std::initializer_list<Pick> picks) {
            for (const Pick &pick : picks)
                table.pick(pick);
            table.proceed();
        };
        table.proceed();
        dither({{3}, {}}); // the falcon spares Dev
        table.playUntil(Stage::Night, {}, 1);
        table.proceed();
        dither({{4}, {}, {5}});
        dither({{4, Role::Goose}, {6, Role::Dodo}});
        table.playUntil(Stage::Ballots, {}, 1);
        QCOMPARE(table.game().table().living, (SeatSet{0, 1, 2, 3, 4, 7}));
        table.proceed();
        dither({{2}, {7}});
        table.playUntil(
            Stage::Verdict,
            {{1, 2, Ability::Vote, {7}}, {1, 3, Ability::Vote, {7}}, {1, 4, Ability::Vote, {7}}});
        QCOMPARE(table.text("headline"), "Hal is exiled.");
    }

    void theTitleTheLogAndTheHelpDependOnNoRole()
    {
        using enum Role;
        const QStringList seen = publicTexts({Duck, Detective, Goose, Dodo, Goose});
        QVERIFY(seen.contains("Eli was killed in the night."));
        QCOMPARE(publicTexts({Goose, Dodo, Duck, Goose, Detective}), seen);
    }
};

const bool hasCoversTest = addSuite<CoversTest>("covers_test");

} // namespace fowl::test

#include "covers_test.moc"

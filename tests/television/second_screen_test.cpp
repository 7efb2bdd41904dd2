#include "model/style.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "television/television_of.h"
#include "widgets/kit/scale.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/dawn_page.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <qpa/qplatformnativeinterface.h>

#include <set>

namespace fowl::test {

/// The television's window, as screens come, go and change.
class SecondScreenTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static QJsonObject screenAt(const char *name, int x, QSize size)
    {
        return {{"name", name},
                {"x", x},
                {"y", 0},
                {"width", size.width()},
                {"height", size.height()},
                {"logicalDpi", 96},
                {"logicalBaseDpi", 96},
                {"dpr", 1}};
    }

    static QJsonObject laptop() { return screenAt("laptop", 0, {1366, 768}); }
    static QJsonObject wall(QSize size = {1024, 576}) { return screenAt("wall", 1366, size); }

    static void plugIn(const QJsonArray &screens)
    {
        QPlatformNativeInterface *platform = QGuiApplication::platformNativeInterface();
        using Setter = void (*)(const QJsonObject &, QPlatformNativeInterface *);
        const auto configure =
            reinterpret_cast<Setter>(platform->nativeResourceForIntegration("setConfiguration"));
        configure({{"screens", screens}}, platform);
        Table::settle();
        Table::settle();
    }

    static const Screen &televised(const Table &table)
    {
        return qobject_cast<ScreenPage *>(televisionOf(table)->page())->shown();
    }

    static QStringList textsOnTelevision(const Table &table)
    {
        QStringList texts;
        for (const QWidget *widget : televisionOf(table)->findChildren<QWidget *>()) {
            if (widget->isVisible() && !widget->size().isEmpty())
                texts << Table::allTextsOf(*widget);
        }
        return texts;
    }

private slots:
    void initTestCase()
    {
        if (QGuiApplication::platformName() != "offscreen")
            QSKIP("Only the offscreen platform lets a test plug in a screen.");
    }

    void init() { plugIn({laptop(), wall()}); }

    void itIsOfferedOnceAndNeverOverACard()
    {
        plugIn({laptop()});
        Table table;
        table.game().start(smallParty());
        table.proceed();
        plugIn({laptop(), wall()});
        QCOMPARE(table.game().screen().kind, Screen::Kind::Cover);
        reply(table, QMessageBox::No);
        QVERIFY(!televisionOf(table));
        plugIn({laptop()});
        plugIn({laptop(), wall()});
        table.game().playAgain();
        QVERIFY(table.shows<CoverPage>());
    }

    void aScreenThatMirrorsTheLaptopIsNotOffered()
    {
        plugIn({laptop(), screenAt("mirror", 0, {1366, 768})});
        Table table;
        table.game().start(smallParty());
        QVERIFY(table.shows<CoverPage>());
    }

    void itFillsItsScreenAtItsOwnScaleAndNobodyHasToGather()
    {
        plugIn({laptop(), wall({1920, 1080})});
        Table table;
        table.stopAtGatherings();
        table.game().start(smallParty());
        reply(table, QMessageBox::Yes);
        Table::settle();
        const TelevisionWindow &window = *televisionOf(table);
        QCOMPARE(window.screen()->name(), "wall");
        QVERIFY(window.isFullScreen());
        QVERIFY(window.windowFlags().testFlag(Qt::WindowDoesNotAcceptFocus));
        QVERIFY(Scale::of(window).factor() > 1.4 * Scale::of(table.window()).factor());

        table.proceed();
        QVERIFY(table.game().screen().card);
        QVERIFY(textsOnTelevision(table).contains("Ana has the laptop"));
        QCOMPARE(textsOnTelevision(table).filter("Next: Ben").size(), 1);
        QCOMPARE(textsOnTelevision(table).filter("Duck"), QStringList());
        table.playUntil(Stage::Dawn);
        QVERIFY(table.shows<DawnPage>() && qobject_cast<DawnPage *>(window.page()));
        table.proceed();
        table.clock().advance(std::chrono::seconds(7));
        QVERIFY(textsOnTelevision(table).contains("2:53"));
        for (const QPushButton *button : window.findChildren<QPushButton *>())
            QVERIFY(!button->isVisible());
    }

    void itFollowsTheBriefingButNoDialogOverIt()
    {
        Table table;
        placeTelevision(table, "wall");
        table.enter(smallParty());
        table.click("startButton");
        const auto picture = [&table] { return televisionOf(table)->page()->grab().toImage(); };
        const QImage first = picture();
        table.click("nextButton");
        QVERIFY(picture() != first);
        table.click("backButton");
        const QImage beneathTheSetup = picture();
        table.addPlayers({"Zed"});
        QVERIFY(picture() == beneathTheSetup);
    }

    void theMenuMovesItAndKeepsTheCardsOffItsScreen()
    {
        Table table;
        const auto choose = [&table](const QString &words) {
            auto &menu = *table.window().findChild<QMenu *>("televisionMenu");
            emit menu.aboutToShow();
            for (QAction *entry : menu.actions()) {
                if (entry->text().contains(words))
                    entry->trigger();
            }
            Table::settle();
            Table::settle();
        };
        choose("(wall)");
        QCOMPARE(televisionOf(table)->screen()->name(), "wall");
        choose("(laptop)");
        QCOMPARE(televisionOf(table)->screen()->name(), "laptop");
        QCOMPARE(table.window().screen()->name(), "wall");
        choose("In a window");
        QVERIFY(!televisionOf(table)->isFullScreen());
        choose("Off");
        QVERIFY(!televisionOf(table));
        choose("In a window");
        table.window().close();
        QVERIFY(!televisionOf(table));
    }

    void aCardIsCoveredWhenTheLaptopsOwnScreenGoes()
    {
        Table table;
        placeTelevision(table, "wall");
        table.game().start(smallParty());
        table.proceed();
        plugIn({wall()});
        QVERIFY(table.shows<CoverPage>());
        QVERIFY(!televisionOf(table));
        plugIn({laptop(), wall()});
        QCOMPARE(table.window().screen()->name(), "laptop");
        QCOMPARE(televisionOf(table)->screen()->name(), "wall");
    }

    void itSurvivesItsScreenOnEveryKindOfPage()
    {
        const Moves moves{{1, 0, Ability::Vote, {5}},
                          {1, 1, Ability::Vote, {5}},
                          {1, 2, Ability::Vote, {5}},
                          {1, 3, Ability::Vote, {}},
                          {1, Move::everyone, Ability::Vote, {4}},
                          {2, 0, Ability::Kill, {1}},
                          {2, 1, Ability::Avenge, {2}},
                          {3, Move::everyone, Ability::Vote, {0}}};
        std::set<std::pair<Screen::Kind, Stage>> seen;
        std::set<Screen::Kind> kinds;
        for (const Style style : {Style::Party, Style::Moderator}) {
            Table table;
            placeTelevision(table, "wall");
            table.game().start(partyDealtByHand(
                {Duck, Avenger, Detective, Goose, Goose, Goose, Goose}, withStyle({}, style)));
            table.game().pause();
            for (bool isOver = false; !isOver;) {
                const Screen before = table.game().screen();
                kinds.insert(before.kind);
                if (seen.emplace(before.kind, before.table.stage).second) {
                    plugIn({laptop()});
                    QVERIFY(!televisionOf(table) && !table.game().screen().isPrivate());
                    plugIn({laptop(), wall()});
                    plugIn({laptop(), wall({1152, 648})});
                    QCOMPARE(televisionOf(table)->size(), QSize(1152, 648));
                    QCOMPARE(table.window().screen()->name(), "laptop");
                    QCOMPARE(televised(table).kind, before.publicSide().kind);
                    QCOMPARE(televised(table).table, before.table);
                    QVERIFY(table.game().screen().publicSide() == before.publicSide());
                }
                isOver = !table.game().isPlaying();
                if (!isOver)
                    table.step(moves);
            }
        }
        // All but None, and the Gathering that a television does away with.
        QCOMPARE(kinds.size(), static_cast<std::size_t>(Screen::Kind::Ending) - 1);
    }
};

const bool hasSecondScreenTest = addSuite<SecondScreenTest>("second_screen_test");

} // namespace fowl::test

#include "second_screen_test.moc"

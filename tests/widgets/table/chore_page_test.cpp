#include "arcade/snake/solver.h"
#include "play/pace.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/snake_pilot.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/role_text.h"
#include "widgets/arcade/snake/puzzle_board.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/table/chores/rain_chore.h"
#include "widgets/table/cover_page.h"

#include <QAbstractButton>
#include <QApplication>

namespace fowl::test {

/// The chores, played by keyboard on the fake clock.
class ChorePageTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static Party partyWithChores(const std::vector<Role> &roles = {Duck, Goose, Goose, Goose},
                                 NightKind night = NightKind::SealedOrders)
    {
        return partyDealtByHand(roles, {.night = night, .chores = true});
    }

    static void playUntilReady(Table &table, int round = 1)
    {
        while (!table.shows<ChorePage>() || table.game().table().round < round) {
            if (table.game().table().round > round)
                throw std::runtime_error("no chore comes");
            table.step();
        }
    }

    static void playUntilChore(Table &table, int round = 1)
    {
        playUntilReady(table, round);
        table.proceed();
    }

    /// Into whatever has the focus: a player has no time to click first.
    static void enter(const Table &table, const QString &word)
    {
        QTest::sendKeyEvent(QTest::Click, table.window().windowHandle(), Qt::Key_unknown, word, {});
        table.press(Qt::Key_Return);
    }

    static QString oldestWord(const Table &table)
    {
        const RainGame &rain = table.window().page()->findChild<RainChore *>()->game();
        return QString::fromStdU16String(rain.words().at(0).text);
    }

    /// Earns so many points, an even number, in whichever chore is up.
    static void earn(Table &table, int points)
    {
        if (table.sees("wordEdit")) {
            for (int earned = 0; earned < points; earned += RainChore::pointsPerWord) {
                enter(table, oldestWord(table));
                table.clock().advance(std::chrono::milliseconds(1200));
            }
            return;
        }
        const snake::Trail &trail = table.find<snake::PuzzleBoard>("puzzleBoard").puzzle().trail();
        const std::vector<snake::Direction> way = snake::solve(trail).value();
        for (int done = 0; done * maxChorePoints < points * std::ssize(way); ++done) {
            table.press(arrowFor(way[done]));
            table.clock().advance(std::chrono::milliseconds(300));
        }
    }

private slots:
    void theGeeseWinByTypingAndPuzzling_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<NightKind>("night");
        QTest::addColumn<QString>("cause");
        QTest::newRow("English") << Language::English << NightKind::SealedOrders << "chores";
        QTest::newRow("Korean") << Language::Korean << NightKind::RoleOrder << "미션";
    }

    void theGeeseWinByTypingAndPuzzling()
    {
        QFETCH(Language, language);
        QFETCH(NightKind, night);
        QFETCH(QString, cause);
        Table table(language);
        table.start(partyWithChores({Duck, Goose, Goose, Goose}, night));
        QStringList seen;
        for (; table.game().isPlaying(); table.step()) {
            QVERIFY(table.game().table().round <= 2);
            if (table.shows<ChorePage>()) {
                table.proceed();
                const int points = std::array{10, 10, 8, 6}[table.card().seat];
                earn(table, points);
                QVERIFY2(table.text("pointsLabel").contains(QString::number(points)),
                         qPrintable(table.text("pointsLabel")));
            }
            seen << table.texts();
        }
        QCOMPARE(table.game().recap()->revelation.chores, (ChoreBar{48, 39}));
        QVERIFY(table.text("headline").contains(cause));

        // Neither the bar's size nor the sum of one round or both has been on any page.
        QCOMPARE(seen.filter(QRegularExpression("39|24|48")), QStringList());
        table.click("recapButton");
        const QStringList recap = table.find("sheet").accessibleName().split('\n');
        QCOMPARE(recap.filter("48").filter("39").size(), 1);
    }

    void itWaitsForReadyAndReadingCostsNothing()
    {
        Table table;
        table.game().start(partyWithChores());
        playUntilReady(table);
        QVERIFY(!table.find("doneButton").isEnabled());
        table.clock().advance(std::chrono::minutes(1));
        table.press(Qt::Key_Escape);
        table.proceed();
        table.clock().advance(std::chrono::minutes(1));
        QCOMPARE(table.text("doneButton"), "Ready");
        QCOMPARE(table.text("timeLabel"), "10");
        QVERIFY(!table.sees("wordEdit"));

        table.press(Qt::Key_Return);
        earn(table, 2);
        QCOMPARE(table.text("pointsLabel"), "Your points: 2 of 10");
        QCOMPARE(table.text("timeLabel"), "9");
        QVERIFY(table.game().screen().isLocked());
    }

    void nothingIsEarnedByMistakesPastTheTopOrAfterTheTime()
    {
        Table table;
        table.start(partyWithChores());
        playUntilChore(table);
        enter(table, oldestWord(table) + 'x');
        QCOMPARE(table.text("pointsLabel"), "Your points: 0 of 10");
        earn(table, 12);
        QCOMPARE(table.text("pointsLabel"), "Your points: 10 of 10");
        QVERIFY(!table.find("doneButton").isEnabled());
        table.proceed();

        playUntilChore(table);
        earn(table, 2);
        QCOMPARE(table.text("wordTally").remove(' '), "●○○○○");
        table.clock().advance(std::chrono::seconds(9));
        QCOMPARE(table.text("timeLabel"), "Time!");
        enter(table, oldestWord(table)); // Nor does a late Enter leave the page.
        QCOMPARE(table.text("pointsLabel"), "Your points: 2 of 10");
        table.unlock();
        table.press(Qt::Key_Return);
        QVERIFY(table.shows<CoverPage>());

        playUntilChore(table, 2);
        table.unlock();
        earn(table, 10);
        QCOMPARE(table.text("pointsLabel"), "Your points: 0 of 10");
    }

    void escapeEndsItsOneTryAndThePointsStand()
    {
        Table table;
        table.start(partyWithChores());
        for (const int round : {1, 2}) {
            playUntilChore(table, round);
            earn(table, 4);
            const QString earned = table.text("pointsLabel");
            QVERIFY(earned != "Your points: 0 of 10");
            table.press(Qt::Key_Escape);
            QVERIFY(table.shows<CoverPage>());
            QVERIFY(!table.window().findChild<ChorePage *>());
            QCOMPARE(table.game().table().cardOpenings, 1);
            table.proceed();
            QCOMPARE(table.text("pointsLabel"), earned);
            QCOMPARE(table.text("timeLabel"), "Time!");
            QVERIFY(!table.sees("wordEdit") && !table.sees("puzzleBoard"));
            table.proceed();
        }
    }

    void aKillEndsItsOneTryAndThePointsStand()
    {
        for (const int points : {0, 4}) {
            const QTemporaryDir folder;
            const QString playing = folder.filePath("playing");
            QByteArray onDisk;
            {
                Table killed(Language::English, 1, folder.path());
                killed.game().start(partyWithChores());
                playUntilChore(killed);
                earn(killed, points);
                onDisk = bytesOf(gamesIn(playing).first());
            }
            const QString path = putFile(gamesIn(playing).first(), onDisk);
            Table table(Language::English, 1, folder.path());
            table.click("resumeButton");
            table.game().removePlayer(3); // Nor does a departure give a new try.
            table.proceed();
            QCOMPARE(table.text("pointsLabel"), QString("Your points: %1 of 10").arg(points));
            table.unlock();
            table.game().scoreChore(10);
            table.game().answer({.points = 10});
            QCOMPARE(readGame(path).actions.back(),
                     Action(Choose{0, {.points = points}, Ability::Chore}));

            playUntilChore(table);
            QVERIFY(table.sees("wordEdit"));
        }
    }

    void itIsTheSameForEveryRoleAndEndsWhereACardDoes()
    {
        Table table;
        table.game().start(partyWithChores(nightRoles()));
        table.proceed();
        const QRect done = Table::placeOf(table.find("doneButton"));
        for (const int round : {1, 2}) {
            QSet<QString> sights;
            for (const Role role : nightRoles()) {
                playUntilChore(table, round);
                QCOMPARE(table.card().role, role);
                QVERIFY(done.contains(Table::placeOf(table.find("doneButton"))));
                QCOMPARE(table.sees("wordEdit"), round == 1);
                QStringList sight;
                for (const QWidget *widget : table.window().findChildren<QWidget *>())
                    sight << Table::allTextsOf(*widget);
                QCOMPARE(sight.filter(RoleText::name(role)), QStringList());

                const std::chrono::milliseconds since = table.clock().now();
                earn(table, codeOf(role) % 2 * 2);
                while (!table.find("doneButton").isEnabled())
                    table.clock().advance(std::chrono::milliseconds(100));
                QCOMPARE(table.clock().now() - since, pace::chore + pace::settling);
                sights << sight.join('\n');
                table.proceed();
            }
            QCOMPARE(sights.size(), 1);
        }
    }
};

const bool hasChorePageTest = addSuite<ChorePageTest>("chore_page_test");

} // namespace fowl::test

#include "chore_page_test.moc"

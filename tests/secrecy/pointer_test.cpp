#include "model/style.h"
#include "secrecy/onlooker.h"
#include "support/parties.h"
#include "support/suite.h"
#include "widgets/kit/tile_grid.h"

#include <QCursor>

namespace fowl::test {

/// Where the pointer rests must tell nothing of a pick.
class PointerTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static void openFirstCard(Table &table, Style style)
    {
        table.game().start(
            partyDealtByHand({Assassin, Goose, Goose, Detective, Goose}, withStyle({}, style)));
        table.proceed();
    }

private slots:
    void anyTileMayLieUnderThePointer_data()
    {
        QTest::addColumn<Style>("style");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("grid");
        QTest::addRow("birds") << Style::Classic << 0 << "seatTiles";
        QTest::addRow("roles") << Style::Classic << 1 << "roleTiles";
        QTest::addRow("places") << Style::Party << 2 << "placeTiles";
    }

    void anyTileMayLieUnderThePointer()
    {
        QFETCH(Style, style);
        QFETCH(int, steps);
        QFETCH(QString, grid);
        Table table;
        openFirstCard(table, style);
        for (int step = 0; step < steps; ++step)
            table.step();
        const QList<Tile *> tiles = table.find<TileGrid>(grid).tiles();
        const qsizetype count = tiles.size();
        const QPoint spot = tiles.first()->geometry().center();
        QSet<QString> seen;
        for (int opening = 0; opening < 60 && seen.size() < count; ++opening) {
            table.press(Qt::Key_Escape);
            table.proceed();
            seen << table.find(grid).childAt(spot)->objectName();
        }
        QCOMPARE(seen.size(), count);
    }

    void aGuessEndsAmongTheRolesWhetherOrNotItIsMade()
    {
        Table table;
        openFirstCard(table, Style::Classic);
        table.step();
        QVERIFY(table.sees("roleTiles/nobody") && !table.sees("seatTiles/nobody"));
        table.click(QString("role%1").arg(codeOf(Goose)));
        table.click("seat1");
        table.unlock();
        QVERIFY(!table.find("doneButton").isEnabled());
        table.click("nobody");
        QVERIFY(table.find("doneButton").isEnabled());
        QCOMPARE(table.find<TileGrid>("seatTiles").chosen(), std::nullopt);
    }

    void theNextCardShowsNoTraceOfAPickConfirmedWithEnter()
    {
        const auto nextCardAfter = [](const Pick &pick) {
            Onlooker table(Language::English, Scale::smallestWindow);
            table.game().start(smallParty());
            table.proceed();
            table.pick(pick);
            const QPoint pointer = QCursor::pos();
            for (const char *next : {"nameLabel", "gotItButton", "seatTiles"}) {
                table.unlock();
                table.press(Qt::Key_Return);
                table.find(next);
            }
            // What the window system sends when a tile comes up under a resting pointer.
            table.find(QString("seat%1").arg(*pick.target)).setAttribute(Qt::WA_UnderMouse);
            return std::pair(table.window().grab().toImage(), QCursor::pos() == pointer);
        };
        const auto [card, hasPointerStayed] = nextCardAfter({2});
        QVERIFY(hasPointerStayed);
        QCOMPARE(nextCardAfter({4}).first, card);
    }
};

const bool hasPointerTest = addSuite<PointerTest>("pointer_test");

} // namespace fowl::test

#include "pointer_test.moc"

#include "support/crowded_game.h"
#include "support/suite.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/tile.h"
#include "widgets/table/pond_view.h"
#include "widgets/table/table_page.h"

#include <QPushButton>

namespace fowl::test {

/// Every page fits 1280x720, with a full table and the longest names.
class FitTest : public QObject
{
    Q_OBJECT

    static constexpr int smallestHeadline = 32;
    static constexpr int smallestName = 20;
    static constexpr int mostPlayersReadFromAfar = 12;

    void expect(bool holds, const QWidget &widget, const QString &fault)
    {
        if (!holds)
            m_faults << m_screen + ' ' + widget.objectName() + ' ' + fault;
    }

    void inspect(const Table &table)
    {
        const QWidget &front = table.front();
        const QWidget *screen = &front == &table.window() ? table.window().page() : &front;
        m_screen = screen->metaObject()->className();
        expect(front.width() <= 1280 && front.height() <= 720, front, "is too large");
        for (const QWidget *widget : front.findChildren<QWidget *>()) {
            if (widget->isVisible() && !widget->isWindow())
                inspectWidget(*widget);
        }
        if (table.shows<TablePage>())
            inspectPond(table);
    }

    void inspectWidget(const QWidget &widget)
    {
        const QWidget &parent = *widget.parentWidget();
        const bool scrolls = parent.objectName() == "qt_scrollarea_viewport";
        expect(scrolls ? widget.width() <= parent.width()
                       : parent.rect().contains(widget.geometry()) || widget.size().isEmpty(),
               widget, "sticks out of its parent");
        if (const auto *label = qobject_cast<const FitLabel *>(&widget)) {
            expect(label->text().isEmpty() || label->fitted().fits(), widget, "overflows");
        } else if (const auto *tile = qobject_cast<const Tile *>(&widget)) {
            expect(tile->fittedTitle().fits(), parent, "has a tile that overflows");
        } else if (qobject_cast<const QPushButton *>(&widget)) {
            expect(widget.width() >= widget.sizeHint().width(), widget, "is too narrow");
        }
    }

    void inspectPond(const Table &table)
    {
        const auto &pond = table.find<PondView>("pond");
        const QList<QRect> seats = pond.seatBoxes();
        const QRect panel =
            Table::placeOf(table.find("panel")).translated(-Table::placeOf(pond).topLeft());
        const bool isReadFromAfar = seats.size() <= mostPlayersReadFromAfar;
        for (Seat seat = 0; seat < seats.size(); ++seat) {
            const FittedText name = pond.fittedName(seat);
            expect(name.fits(), pond, "has a name that overflows");
            expect(!isReadFromAfar || name.pixelSize() >= smallestName, pond,
                   QString("has a name of %1 px").arg(name.pixelSize()));
            expect(pond.rect().contains(seats[seat]), pond, "has a seat off the page");
            expect(!seats[seat].intersects(panel), pond,
                   QString("seat %1 meets the panel").arg(seat));
            for (Seat other = 0; other < seat; ++other) {
                expect(!seats[seat].intersects(seats[other]), pond,
                       QString("seat %1 meets seat %2").arg(seat).arg(other));
            }
        }
        const auto &headline = table.find<FitLabel>("headline");
        const int size = headline.fitted().pixelSize();
        expect(!isReadFromAfar || size >= smallestHeadline, headline,
               QString("is %1 px").arg(size));
    }

    void inspectDialog(const Table &table, const QString &button)
    {
        table.click(button);
        inspect(table);
        table.press(Qt::Key_Escape);
    }

    QString m_screen;
    QStringList m_faults;

private slots:
    void init() { m_faults.clear(); }

    void cleanup()
    {
        m_faults.removeDuplicates();
        for (const QString &fault : m_faults)
            qWarning().noquote() << fault;
        QVERIFY(m_faults.isEmpty());
    }

    void theHomePageAndTheHelpFit()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            const Table table(language);
            inspect(table);
            inspectDialog(table, "helpButton");
            inspectDialog(table, "playButton");
            for (const Role role : classicRoles)
                inspectDialog(table, QString("role%1").arg(codeOf(role)));
        }
    }

    void anyNumberOfPlayersFitsRoundThePond_data()
    {
        QTest::addColumn<int>("players");
        for (int players = minPartySize; players <= maxPartySize; ++players)
            QTest::addRow("%d", players) << players;
    }

    void anyNumberOfPlayersFitsRoundThePond()
    {
        QFETCH(int, players);
        Table table;
        table.game().start(partyDealtAtRandom({{Role::Duck, 1}, {Role::Goose, players - 1}}));
        table.playUntil(Stage::Discussion);
        inspect(table);
    }

    void aCrowdedGameFits_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("players");
        QTest::addColumn<QChar>("letter");
        QTest::addColumn<NightKind>("night");
        for (const Language language : {Language::English, Language::Korean}) {
            const QByteArray code = codeOf(language).toLatin1();
            for (const int players : {12, 20}) {
                QTest::addRow("%s, %d, W", code.data(), players)
                    << language << players << QChar('W') << NightKind::SealedOrders;
                QTest::addRow("%s, %d, Hangul", code.data(), players)
                    << language << players << QChar(u'뷁') << NightKind::SealedOrders;
            }
            QTest::addRow("%s, 12, W, role order", code.data())
                << language << 12 << QChar('W') << NightKind::RoleOrder;
        }
    }

    void aCrowdedGameFits()
    {
        QFETCH(Language, language);
        QFETCH(int, players);
        QFETCH(QChar, letter);
        QFETCH(NightKind, night);
        const CrowdedGame game(players, letter, night);
        Table table(language);
        table.enter(game.party);
        inspect(table);
        table.click("startButton");
        inspect(table);
        table.click("beginButton");
        table.proceed();
        table.press(Qt::Key_Escape); // for the cover's longer note
        for (; table.game().isPlaying(); table.step(game.moves)) {
            inspect(table);
            QVERIFY(table.game().table().round <= 1);
        }
        inspect(table);
        table.press(Qt::Key_Escape);
        inspect(table);
        inspectDialog(table, "logButton");
    }
};

const bool hasFitTest = addSuite<FitTest>("fit_test");

} // namespace fowl::test

#include "fit_test.moc"

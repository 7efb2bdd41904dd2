#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/tile_grid.h"
#include "widgets/recap/recap_dialog.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/gather_page.h"
#include "widgets/table/pause_page.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace fowl::test {

namespace {

/// A table with no mouse. Nothing here clicks, or sets the focus.
class Typist : public Table
{
public:
    void tabTo(const QString &path) const
    {
        const QWidget *wanted = &find(path);
        for (int presses = 0; front().focusWidget() != wanted; ++presses) {
            require(presses < 200, "Tab does not reach " + path);
            press(Qt::Key_Tab);
        }
    }

    void use(const QString &path, Qt::Key key = Qt::Key_Return) const
    {
        tabTo(path);
        press(key);
    }

    /// Tab leads to the group of tiles, and the arrow keys to the tile.
    void choose(const QString &path, Qt::Key key) const
    {
        const QWidget &tile = find(path);
        for (int presses = 0; front().focusWidget() != &tile; ++presses) {
            require(presses < 40, "the keys do not reach " + path);
            const QWidget *here = front().focusWidget();
            if (here->parent() != tile.parent())
                press(Qt::Key_Tab);
            else if (here->y() != tile.y())
                press(here->y() < tile.y() ? Qt::Key_Down : Qt::Key_Up);
            else
                press(here->x() < tile.x() ? Qt::Key_Right : Qt::Key_Left);
        }
        if (!find<Tile>(path).isChecked())
            press(key);
    }

    void goOn()
    {
        unlock();
        press(Qt::Key_Return);
        if (sees("gotItButton"))
            press(Qt::Key_Return);
        if (shows<GatherPage>()) {
            unlock();
            press(Qt::Key_Return);
        }
    }

    void useMenu(const QString &action) const
    {
        // The menu runs an event loop of its own, so these keys are pressed from within that.
        QMenu *menu = find<QPushButton>("menuButton").menu();
        bool isFound = false;
        const auto pressKeys = [&] {
            for (int presses = 0; presses < 20 && !isFound; ++presses) {
                QTest::keyClick(menu, Qt::Key_Down);
                isFound = menu->activeAction() && menu->activeAction()->objectName() == action;
            }
            QTest::keyClick(menu, isFound ? Qt::Key_Return : Qt::Key_Escape);
            if (QWidget *submenu = QApplication::activePopupWidget())
                QTest::keyClick(submenu, Qt::Key_Return); // its first entry
        };
        const QObject scope;
        QObject::connect(menu, &QMenu::aboutToShow, &scope, pressKeys, Qt::QueuedConnection);
        press(Qt::Key_F10);
        require(isFound, "the keys do not reach " + action);
    }

    /// Everyone picks this bird, and guesses that it is a goose.
    void playLap(Seat target)
    {
        while (shows<CoverPage>() || shows<CardPage>()) {
            if (sees("seatTiles"))
                choose(QString("seat%1").arg(target), Qt::Key_Space);
            if (sees("roleTiles"))
                choose(QString("role%1").arg(codeOf(Role::Goose)), Qt::Key_Return);
            goOn();
        }
    }
};

} // namespace

class KeyboardTest : public QObject
{
    Q_OBJECT

    static void setUpGame(Typist &table)
    {
        table.press(Qt::Key_Return);
        for (const char *name : {"Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"}) {
            table.tabTo("newNameEdit");
            QTest::keyClicks(table.front().focusWidget(), name);
            table.press(Qt::Key_Return);
        }
        table.use("player6/removeButton", Qt::Key_Space);
        table.use("classicStyle", Qt::Key_Space);
        table.use("moreRulesButton");
        table.use("dealBox", Qt::Key_Down);
        using enum Role;
        Seat seat = 0;
        for (const Role role : {Assassin, Detective, Goose, Goose, Goose, Goose}) {
            table.use(QString("player%1/roleBox").arg(seat++), Qt::Key_Home);
            for (int code = 0; code < codeOf(role); ++code)
                table.press(Qt::Key_Down);
        }
        table.use("startButton");
        table.use("beginButton");
    }

    static void interveneAsHost(Typist &table)
    {
        table.use("extendButton", Qt::Key_Space);
        QCOMPARE(table.text("timeLabel"), "3:30");
        table.useMenu("volumeAction");
        QVERIFY(table.preferences().isMuted());
        table.press(Qt::Key_F3);
        QVERIFY(table.shows<PausePage>());
        table.goOn();

        table.useMenu("secondLookAction");
        table.use("seat1");
        QVERIFY(table.shows<CoverPage>());
        table.goOn();
        QCOMPARE(table.text("roleLabel"), "Detective Goose");
        table.goOn();

        table.useMenu("removePlayerAction");
        table.use("seat4", Qt::Key_Space);
        table.press(Qt::Key_Tab); // from No to Yes
        table.press(Qt::Key_Return);
        table.press(Qt::Key_F2);
        QVERIFY(table.text("entryList").contains("Eli"));
        table.press(Qt::Key_Escape);
    }

private slots:
    void aWholeGameNeedsNoMouse()
    {
        Typist table;
        setUpGame(table);
        QVERIFY(table.shows<CoverPage>());
        table.playLap(5);
        QCOMPARE(table.text("detailLabel"), "Fay was killed in the night.");
        table.goOn();
        table.playLap(0);
        interveneAsHost(table);
        QCOMPARE(table.game().table().living, (SeatSet{0, 1, 2, 3}));
        table.goOn();
        table.playLap(0);
        table.goOn();

        QVERIFY(table.shows<ResultsDialog>());
        QCOMPARE(table.text("headline"), "The geese win!");
        table.use("recapButton");
        QVERIFY(table.shows<RecapDialog>());
        const auto &chapters = table.find<QListWidget>("chapterList");
        table.use("chapterList", Qt::Key_Down);
        QCOMPARE(chapters.currentRow(), 1);
        for (int screens = 0; screens < 9 && chapters.currentRow() == 1; ++screens)
            table.use("nextButton");
        QCOMPARE(chapters.currentRow(), 2);
        table.press(Qt::Key_Escape);
        table.use("againButton");
        table.use("seat4", Qt::Key_Space); // Eli is back
        table.use("rematchButton");
        QVERIFY(table.shows<CoverPage>());
    }

    void arrowKeysPickOnACard()
    {
        Typist table;
        table.game().start(smallParty());
        table.goOn();
        const auto &ring = table.find<TileGrid>("seatTiles");
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Space);
        const int first = ring.chosen().value();
        table.press(Qt::Key_Right);
        QCOMPARE(ring.chosen(), (first + 1) % ring.tiles().size());
        table.choose("seat2", Qt::Key_Space);
        table.goOn();
        QVERIFY(table.shows<CoverPage>());
        table.playLap(0);
        QCOMPARE(table.text("detailLabel"), "Cho was killed in the night.");
    }

    void aNightWithTracksNeedsNoMouse()
    {
        Typist table;
        using enum Role;
        table.game().start(partyDealtByHand({Tracker, Duck, Goose, Goose, Goose, Goose, Goose},
                                            withStyle({}, Style::Party)));
        table.goOn();
        table.choose("seat1", Qt::Key_Space);
        table.goOn();
        QVERIFY(table.text("answerLabel").startsWith("Ben is at"));
        table.choose("place1", Qt::Key_Space);
        QCOMPARE(table.text("doneLabel"), "Say you were at the jetty");
        table.goOn();
        QVERIFY(table.shows<CoverPage>());
    }

    void keysReachEveryTileOfAFullTable()
    {
        Typist table;
        std::vector roles(maxPartySize, Role::Goose);
        roles.front() = Role::Duck;
        table.game().start(partyDealtByHand(roles));
        table.goOn();
        for (const Tile *tile : table.window().findChildren<Tile *>()) {
            table.choose(tile->objectName(), Qt::Key_Space);
            QVERIFY(tile->isChecked());
        }
    }

    void thePickerShowsWhomEnterWouldPick()
    {
        Typist table;
        table.game().start(smallParty());
        Table::settle();
        table.useMenu("secondLookAction");
        QWidget &tile = table.find("seat1");
        for (int presses = 0; presses < 10 && !tile.hasFocus(); ++presses)
            table.press(Qt::Key_Right);
        QVERIFY(tile.hasFocus());
        const QImage focused = tile.grab().toImage();
        table.press(Qt::Key_Right);
        QVERIFY(tile.grab().toImage() != focused);
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("nameLabel"), "Cho");
    }
};

const bool hasKeyboardTest = addSuite<KeyboardTest>("keyboard_test");

} // namespace fowl::test

#include "keyboard_test.moc"

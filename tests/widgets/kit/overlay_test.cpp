#include "support/message_box.h"
#include "support/parties.h"
#include "support/rosters.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/table/cover_page.h"
#include "widgets/title/help_dialog.h"

#include <QAccessible>
#include <QApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

namespace fowl::test {

/// Dialogs lie inside the window, and are as modal as windows of their own.
class OverlayTest : public QObject
{
    Q_OBJECT

private slots:
    void aDialogLiesInTheWindowOverADimmedPage()
    {
        Table table;
        const auto corner = [&] { return qGray(table.window().grab().toImage().pixel(2, 700)); };
        const int lit = corner();
        table.click("helpButton");
        QVERIFY(table.shows<HelpDialog>());
        QCOMPARE(table.front().window(), &table.window());
        QVERIFY(corner() < lit * 0.6);
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(&table.front());
        QCOMPARE(spoken->role(), QAccessible::Dialog);
        QCOMPARE(spoken->text(QAccessible::Name), table.front().windowTitle());
        table.press(Qt::Key_Escape);
        QCOMPARE(corner(), lit);
    }

    void nothingReachesThePageBeneath()
    {
        Table table;
        table.start(smallParty());
        table.unlock();
        const QPointer<Page> cover = table.window().page();
        const QPoint button = Table::placeOf(*cover->mainButton()).center();
        warn(&table.window(), "Careful");
        const QWidget *box = &table.front();

        QTest::mouseClick(table.window().windowHandle(), Qt::LeftButton, {}, button);
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_F2, Qt::Key_F3, Qt::Key_F10, Qt::Key_Tab,
                                  Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Up, Qt::Key_Left}) {
            table.press(key);
            QCOMPARE(&table.front(), box);
            QVERIFY(box->isAncestorOf(QApplication::focusWidget()));
        }
        table.press(Qt::Key_Return);
        QCOMPARE(&table.front(), &table.window());
        QCOMPARE(table.window().page(), cover.data());
    }

    void anyDialogCoversAnOpenCard()
    {
        Table table;
        table.start(smallParty());
        table.proceed();
        warn(&table.window(), "Careful");
        QVERIFY(qobject_cast<CoverPage *>(table.window().page()));
        QVERIFY(!table.window().page()->isEnabled());
        reply(table);
        QCOMPARE(QApplication::focusWidget(), table.window().page());
    }

    void dialogsNestAndHandTheFocusBack()
    {
        Table table;
        table.click("playButton");
        QWidget &setup = table.front();
        QWidget &name = table.find("newNameEdit");
        QCOMPARE(QApplication::focusWidget(), &name);
        bool isYes = false;
        askYesNo(&setup, "Really?", [&] { isYes = true; });
        QVERIFY(!setup.isEnabled());
        table.press(Qt::Key_Return);
        QVERIFY(!isYes);
        QCOMPARE(&table.front(), &setup);
        QCOMPARE(QApplication::focusWidget(), &name);
        QVERIFY(!table.window().page()->isEnabled());
    }

    void aDialogGoesWithItsParent()
    {
        Table table;
        auto *owner = new QWidget(table.window().page());
        warn(owner, "Careful");
        delete owner;
        QCOMPARE(&table.front(), &table.window());
        table.click("playButton");
        QVERIFY(table.shows<SetupDialog>());
    }

    void enterPressesTheDefaultButtonWhereverTabHasBeen()
    {
        Table table;
        auto *dialog = new QDialog(&table.window());
        auto *column = new QVBoxLayout(dialog);
        column->addWidget(new QLineEdit);
        QStringList pressed;
        for (const char *name : {"other", "default"}) {
            auto *button = new QPushButton(name);
            column->addWidget(button);
            button->setDefault(button->text() == "default");
            connect(button, &QPushButton::clicked, this, [&pressed, name] { pressed << name; });
        }
        popUp(dialog);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Backtab, Qt::Key_Return})
            table.press(key);
        QCOMPARE(pressed, (QStringList{"other", "default"}));
    }

    void aDialogFollowsTheWindow()
    {
        Table table;
        for (const bool isMessage : {false, true}) {
            table.window().resize(1280, 720);
            if (isMessage)
                warn(&table.window(), QString("A long story. ").repeated(12));
            else
                table.click("helpButton");
            Table::settle();
            const QSize first = table.front().size();
            for (const QSize size : {QSize(2560, 1440), QSize(1024, 576), QSize(1280, 720)}) {
                table.window().resize(size);
                Table::settle();
                const QRect place = table.front().geometry();
                QVERIFY((place.center() - table.window().rect().center()).manhattanLength() <= 2);
                QCOMPARE(place.width(), qRound(first.width() * size.width() / 1280.0));
            }
            QCOMPARE(table.front().size(), first);
        }
    }

    void anInputMethodTypesIntoADialog()
    {
        Table table;
        table.click("playButton");
        QInputMethodEvent syllable;
        syllable.setCommitString("뀽");
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &syllable);
        QCOMPARE(table.text("newNameEdit"), "뀽");
    }

    void closingTheWindowKeepsTheNamesInTheSetup()
    {
        Table table;
        table.click("playButton");
        table.addPlayers({"Ana", "Ben"});
        QVERIFY(table.window().close());
        QCOMPARE(tableIn(table.services().rosters).size(), 2);
    }

    void closingTwiceAsksOnce()
    {
        Table table;
        table.start(smallParty());
        QVERIFY(!table.window().close());
        QVERIFY(!table.window().close());
        reply(table, QMessageBox::No);
        QVERIFY(table.shows<CoverPage>());
    }
};

const bool hasOverlayTest = addSuite<OverlayTest>("overlay_test");

} // namespace fowl::test

#include "overlay_test.moc"

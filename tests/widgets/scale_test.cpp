#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/scaler.h"

#include <QAbstractButton>
#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QTextEdit>

namespace fowl::test {

class ScaleTest : public QObject
{
    Q_OBJECT

    static void resize(const Table &table, QSize size)
    {
        table.window().resize(size);
        Table::settle();
    }

private slots:
    void theTighterSideOfTheWindowDecides()
    {
        QCOMPARE(Scale({1024, 576}, 1).factor(), 0.8);
        QCOMPARE(Scale({1024, 768}, 1).factor(), 0.8);
        QCOMPARE(Scale({1920, 1080}, 1).factor(), 1.5);
        QCOMPARE(Scale({2560, 1080}, 1).factor(), 1.5);
        QCOMPARE(Scale({3840, 2160}, 1).factor(), 3.0);
        for (int height = 480; height <= 2160; ++height)
            QVERIFY(Scale({3840, height}, 1).px(Scale::page.height()) <= height);
    }

    void textAndControlsGrowWithTheWindow()
    {
        const Table table;
        const auto measures = [&table](int times) {
            return QList{times * table.find("playButton").height(),
                         times * table.find("playButton").font().pixelSize(),
                         times * table.find("helpButton").font().pixelSize(),
                         times * table.find<QAbstractButton>("helpButton").iconSize().width()};
        };
        const QList<int> threefold = measures(3);
        resize(table, {3840, 2160});
        QCOMPARE(measures(1), threefold);
    }

    void eachWindowHasItsOwnScale()
    {
        const Table table;
        QWidget other;
        other.resize(2560, 1440);
        new Scaler(&other);
        const auto *label = new QLabel("Ana", &other);
        other.show();
        Table::settle();
        QCOMPARE(table.find("helpButton").font().pixelSize(), 16);
        resize(table, {1920, 1080});
        QCOMPARE(table.find("helpButton").font().pixelSize(), 24);
        QCOMPARE(label->font().pixelSize(), 32);
    }

    void aWidgetThatComesLaterIsInUnitsUntilItIsShown()
    {
        const Table table;
        resize(table, {2560, 1440});
        auto *label = new QLabel(table.window().page());
        label->setFixedSize(101, 21);
        label->show();
        QCOMPARE(label->size(), QSize(202, 42));
        label->setFixedHeight(Scale::of(*label).px(35));
        for (const QSize size : {QSize(1024, 576), QSize(1366, 768), QSize(1280, 720)})
            resize(table, size);
        QCOMPARE(label->size(), QSize(101, 35));
    }

    void aResizedPageLooksLikeANewOne_data()
    {
        QTest::addColumn<QString>("button");
        for (const char *button : {"openButton", "helpButton", "logButton"})
            QTest::newRow(button) << button;
    }

    void aResizedPageLooksLikeANewOne()
    {
        QFETCH(QString, button);
        constexpr QSize last(1920, 1080);
        const auto picture = [&](QSize first) {
            Table table;
            resize(table, first);
            table.game().start(smallParty());
            table.unlock();
            table.click(button);
            table.clickAt({1, 1});
            resize(table, last);
            // Qt lays a long text out bit by bit, and guesses at its scroll bar until it is done.
            for (const QTextEdit *text : table.front().findChildren<QTextEdit *>())
                text->document()->documentLayout()->documentSize();
            Table::settle();
            return table.front().grab().toImage();
        };
        QCOMPARE(picture(Scale::smallestWindow), picture(last));
    }
};

const bool hasScaleTest = addSuite<ScaleTest>("scale_test");

} // namespace fowl::test

#include "scale_test.moc"

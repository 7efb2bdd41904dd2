#include "play/discussion_timer.h"
#include "support/suite.h"

#include <QTest>

namespace fowl::test {

class DiscussionTimerTest : public QObject
{
    Q_OBJECT

private slots:
    void aPauseHoldsThroughAnExtension()
    {
        DiscussionTimer timer(10);
        timer.setPaused(true);
        timer.extend();
        QVERIFY(!timer.isRunning());
        timer.setPaused(false);
        QVERIFY(timer.isRunning());
        QCOMPARE(timer.secondsLeft(), 40);
    }

    void whenOffItStandsUntilExtended()
    {
        DiscussionTimer timer;
        QVERIFY(!timer.isOn() && !timer.isRunning());
        timer.extend();
        QVERIFY(timer.isOn() && !timer.tick());
        QCOMPARE(timer.secondsLeft(), 29);
    }

    void speakersTakeNoneOfTheDiscussionsTime()
    {
        DiscussionTimer timer(10);
        timer.giveFloor(DiscussionTimer::Floor::Turn, {4, 2}, 2);
        QVERIFY(!timer.tick() && timer.tick());
        QCOMPARE(timer.speakers(), QList<Seat>{2});
        QVERIFY(!timer.tick() && timer.tick());
        QCOMPARE(timer, DiscussionTimer(10));
    }
};

const bool hasDiscussionTimerTest = addSuite<DiscussionTimerTest>("discussion_timer_test");

} // namespace fowl::test

#include "discussion_timer_test.moc"

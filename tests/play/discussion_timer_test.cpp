#include "play/discussion_timer.h"
#include "support/fake_clock.h"
#include "support/suite.h"

#include <QSignalSpy>

namespace fowl::test {

class DiscussionTimerTest : public QObject
{
    Q_OBJECT

    using Seconds = std::chrono::seconds;

private slots:
    void itRunsOutOnce()
    {
        FakeClock clock;
        DiscussionTimer timer(clock);
        const QSignalSpy expired(&timer, &DiscussionTimer::expired);
        timer.start(10);
        clock.advance(Seconds(9));
        QCOMPARE(timer.secondsLeft(), 1);
        QCOMPARE(expired.size(), 0);
        clock.advance(Seconds(60));
        QCOMPARE(timer.secondsLeft(), 0);
        QCOMPARE(expired.size(), 1);
    }

    void aPauseHoldsThroughAnExtension()
    {
        FakeClock clock;
        DiscussionTimer timer(clock);
        timer.start(10);
        timer.setPaused(true);
        timer.extend();
        clock.advance(Seconds(60));
        QCOMPARE(timer.secondsLeft(), 40);
        timer.setPaused(false);
        clock.advance(Seconds(5));
        QCOMPARE(timer.secondsLeft(), 35);
    }

    void extendingDoesNotMakeItRunFaster()
    {
        FakeClock clock;
        DiscussionTimer timer(clock);
        timer.start(10);
        timer.extend();
        timer.extend();
        clock.advance(Seconds(10));
        QCOMPARE(timer.secondsLeft(), 60);
    }

    void whenOffItIsSilentUntilExtended()
    {
        FakeClock clock;
        DiscussionTimer timer(clock);
        timer.start(10);
        timer.turnOff();
        const QSignalSpy changed(&timer, &DiscussionTimer::changed);
        clock.advance(Seconds(60));
        QVERIFY(!timer.isOn());
        QCOMPARE(changed.size(), 0);
        timer.extend();
        clock.advance(Seconds(1));
        QVERIFY(timer.isOn());
        QCOMPARE(timer.secondsLeft(), 29);
    }

    void itRunsOnTheRealClockToo()
    {
        SystemClock clock;
        DiscussionTimer timer(clock);
        QSignalSpy expired(&timer, &DiscussionTimer::expired);
        timer.start(1);
        QVERIFY(expired.wait(30'000));
        QVERIFY(clock.now() >= std::chrono::milliseconds(990));
    }
};

const bool hasDiscussionTimerTest = addSuite<DiscussionTimerTest>("discussion_timer_test");

} // namespace fowl::test

#include "discussion_timer_test.moc"

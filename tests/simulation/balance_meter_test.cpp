#include "no_threads.h"
#include "setup/balance_meter.h"
#include "support/fake_clock.h"
#include "support/suite.h"

#include <QThread>

namespace fowl::test {

class BalanceMeterTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// Blocks this thread, so that all games are played and their figures wait in its queue.
    static bool waitForGames(const BalanceMeter &meter)
    {
        const QList<QThread *> workers = meter.findChildren<QThread *>();
        return !workers.isEmpty() &&
               std::ranges::all_of(workers, [](QThread *worker) { return worker->wait(); });
    }

private slots:
    void itWorksOffThisThreadAndDropsOldFigures()
    {
        FakeClock clock;
        BalanceMeter meter(clock);
        meter.measure({{Duck, 1}, {Dodo, 1}, {Goose, 2}}, {});
        clock.advance(BalanceMeter::settleTime);
        QVERIFY(waitForGames(meter));
        QCOMPARE(meter.tally()->games, 0);
        meter.measure({{Duck, 1}, {Goose, 3}}, {});
        QCoreApplication::processEvents();
        QCOMPARE(meter.tally()->games, 0);

        clock.advance(BalanceMeter::settleTime);
        QVERIFY(waitForGames(meter));
        QCoreApplication::processEvents();
        QCOMPARE(meter.tally()->games, BalanceMeter::gamesWanted);
        QCOMPARE(meter.tally()->wins({Dodo}), 0);
    }

    void theSharesAddUp()
    {
        QCOMPARE(percentages({535, 465, 0}), (std::vector{54, 46, 0}));
        QCOMPARE(percentages({1, 1, 1}), (std::vector{34, 33, 33}));
        QCOMPARE(percentages({594, 401, 105}), (std::vector{54, 36, 10}));
    }

    void refusedAThreadItAsksAgain()
    {
#ifdef Q_OS_LINUX
        FakeClock clock;
        BalanceMeter meter(clock);
        meter.measure({{Duck, 1}, {Goose, 3}}, {});
        {
            const NoThreads noThreads;
            clock.advance(BalanceMeter::settleTime);
        }
        QVERIFY(!waitForGames(meter));

        clock.advance(BalanceMeter::retryTime);
        QVERIFY(waitForGames(meter));
        QCoreApplication::processEvents();
        QCOMPARE(meter.tally()->games, BalanceMeter::gamesWanted);
#else
        QSKIP("Only on Linux can a test have threads refused.");
#endif
    }
};

const bool hasBalanceMeterTest = addSuite<BalanceMeterTest>("balance_meter_test");

} // namespace fowl::test

#include "balance_meter_test.moc"

#include "awake/stay_awake.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"

namespace fowl::test {

/// The screen stays on during a game, and only then.
class AwakeTest : public QObject
{
    Q_OBJECT

    struct Counts {
        int taken = 0;
        int held = 0;
    };

    class CountedLock final : public WakeLock
    {
    public:
        explicit CountedLock(Counts &counts) : m_counts(counts)
        {
            ++m_counts.taken;
            ++m_counts.held;
        }
        ~CountedLock() override { --m_counts.held; }

    private:
        Counts &m_counts;
    };

private slots:
    void oneLockIsHeldInPlayAndNoneInAPauseOrAtTheTitle()
    {
        Counts locks;
        StayAwake awake([&](const QString &) { return std::make_unique<CountedLock>(locks); });
        Table table;
        connect(&table.window(), &MainWindow::pageShown, this,
                [&] { awake.setWanted(table.window().isInPlay()); });

        table.enter(smallParty());
        table.click("startButton");
        QCOMPARE(locks.taken, 0);
        table.click("beginButton");
        table.playUntil(Stage::Discussion);
        QCOMPARE(locks.taken, 1);
        QCOMPARE(locks.held, 1);

        table.press(Qt::Key_F3);
        QCOMPARE(locks.held, 0);
        table.proceed();
        QCOMPARE(locks.held, 1);

        table.clickInMenu("menuButton", "homeAction");
        reply(table, QMessageBox::Yes);
        QCOMPARE(locks.held, 0);
    }
};

const bool hasAwakeTest = addSuite<AwakeTest>("awake_test");

} // namespace fowl::test

#include "awake_test.moc"

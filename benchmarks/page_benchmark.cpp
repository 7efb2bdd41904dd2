// Plays a round with 20 players and the longest names, and times every page from the click that
// asks for it until it is painted.

#include "measure.h"
#include "sound/speaker.h"
#include "support/crowded_game.h"

#include <QApplication>
#include <QMap>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <cstdio>
#include <stdexcept>
#include <utility>

namespace fowl::benchmark {

namespace {

/// Times the answer to each click or key, up to the last frame that is handed to the window system.
class TimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread()) // such as the sound's
            return QApplication::notify(receiver, event);
        const QEvent::Type type = event->type();
        if (m_depth == 0 && (type == QEvent::MouseButtonRelease || type == QEvent::KeyPress))
            m_sinceInput.start();
        m_hasPainted |= type == QEvent::Paint;
        ++m_depth;
        const bool handled = QApplication::notify(receiver, event);
        --m_depth;
        const bool endsFrame = type == QEvent::UpdateRequest || type == QEvent::Expose;
        if (endsFrame && std::exchange(m_hasPainted, false) && m_sinceInput.isValid())
            m_answerTime = millisecondsOf(m_sinceInput);
        return handled;
    }

    double answerTime() const { return m_answerTime; }

private:
    QElapsedTimer m_sinceInput;
    double m_answerTime = 0;
    int m_depth = 0;
    bool m_hasPainted = false;
};

QString screenName(const test::Table &table)
{
    const QWidget *front = &table.front();
    const QWidget *screen = front == &table.window() ? table.window().page() : front;
    return QString(screen->metaObject()->className()).section("::", -1);
}

double cpuWhileWaiting(std::chrono::seconds time)
{
    const auto wait = [](std::chrono::seconds delay) {
        QEventLoop loop;
        QTimer::singleShot(delay, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(std::chrono::seconds(1));
    const double before = cpuMilliseconds(QCoreApplication::applicationPid());
    wait(time);
    return cpuMilliseconds(QCoreApplication::applicationPid()) - before;
}

/// With the game that was just played copied until there are 5,000.
void measureRecords(TimingApplication &application, test::Table &table)
{
    const QDir finished(table.services().archive.folder() + "/finished");
    const QString played = finished.filePath(finished.entryList(QDir::Files).at(0));
    for (int copy = 1; copy < 5000; ++copy)
        QFile::copy(played, finished.filePath(QString("%1.json").arg(copy)));

    std::puts("\nWith 5,000 finished games:");
    table.clickInMenu("menuButton", "homeAction");
    std::printf("The title: %.1f ms\n", application.answerTime());
    table.click("playButton");
    for (const char *time : {"the first time", "from the index"}) {
        QElapsedTimer timer;
        timer.start();
        table.click("groupButton");
        const double sheet = application.answerTime();
        const auto isCounted = [&table] { return table.text("recordText").contains("5000"); };
        if (!QTest::qWaitFor(isCounted, 120'000))
            throw std::runtime_error("the games are not counted");
        std::printf("A person's record, %s: the sheet in %.1f ms, its figures in %.0f ms\n", time,
                    sheet, millisecondsOf(timer));
        table.click("closeSheetButton");
    }
}

void measurePages(TimingApplication &application)
{
    const test::CrowdedGame game(20, u'뷁');
    test::Table table(Language::Korean);
    const Speaker speaker(table.services().sounds);

    QMap<QString, QList<double>> answers;
    const auto note = [&] { answers[screenName(table)] << application.answerTime(); };
    const auto click = [&](const char *button) {
        table.click(button);
        note();
    };

    table.enter(game.party);
    click("startButton");
    click("beginButton");
    table.proceed();
    note();
    const double idleCpu = cpuWhileWaiting(std::chrono::seconds(5));
    while (table.game().isPlaying()) {
        table.step(game.moves);
        note();
    }
    table.press(Qt::Key_Escape);
    for (const char *button : {"logButton", "helpButton"}) {
        click(button);
        table.press(Qt::Key_Escape);
    }
    table.pressMainButton(); // the results again
    for (const char *button : {"recapButton", "setupButton"}) {
        click(button);
        table.press(Qt::Key_Escape);
    }
    const double megabytes = peakMegabytes(QCoreApplication::applicationPid());

    std::puts("\nFrom a click until the next page is built and painted, with 20 players:");
    std::printf("%-18s %6s %12s %12s\n", "", "times", "median", "slowest");
    for (const auto &[name, times] : answers.asKeyValueRange()) {
        std::printf("%-18s %6d %9.1f ms %9.1f ms\n", qPrintable(name),
                    static_cast<int>(times.size()), median(times), std::ranges::max(times));
    }
    std::puts("Target: no longer than the launch benchmark's bare window takes to open.\n");
    std::printf("Resident at the most, with sound and Qt Test loaded: %.1f MB (target: 130)\n",
                megabytes);
    std::printf("CPU time in 5 s of waiting on an open card: %.1f ms\n", idleCpu);
    measureRecords(application, table);
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
try {
    fowl::benchmark::TimingApplication application(argc, argv);
    fowl::benchmark::measurePages(application);
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "page_benchmark: %s\n", error.what());
    return 1;
}

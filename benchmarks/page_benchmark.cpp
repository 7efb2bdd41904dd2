// Plays a round with 20 players and the longest names, and times the painting of every page.

#include "measure.h"
#include "sound/speaker.h"
#include "support/crowded_game.h"

#include <QApplication>
#include <QMap>
#include <QTimer>

#include <cstdio>

namespace fowl::benchmark {

namespace {

/// Times each frame, from the request to paint until the pixels are handed to the window system.
class TimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        const bool paints = event->type() == QEvent::UpdateRequest ||
                            event->type() == QEvent::Expose || event->type() == QEvent::Paint;
        if (!paints || m_isPainting || !table)
            return QApplication::notify(receiver, event);

        m_isPainting = true;
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        const double time = millisecondsOf(timer);
        m_isPainting = false;
        frames[screenName()] << time;
        return handled;
    }

    QString screenName() const
    {
        const QWidget *front = &table->front();
        const QWidget *screen = front == &table->window() ? table->window().page() : front;
        return QString(screen->metaObject()->className()).section("::", -1);
    }

    const test::Table *table = nullptr;
    QMap<QString, QList<double>> frames;

private:
    bool m_isPainting = false;
};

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

void measurePages(TimingApplication &application)
{
    const test::CrowdedGame game(20, u'뷁');
    test::Table table(Language::Korean);
    const Speaker speaker(table.services().sounds);
    application.table = &table;

    QMap<QString, QList<double>> repaints;
    const auto repaint = [&] {
        const QString name = application.screenName();
        // Several for a page that comes up once, and one more each time it comes up again.
        for (int count = repaints.contains(name) ? 1 : 9; count > 0; --count) {
            QElapsedTimer timer;
            timer.start();
            table.front().repaint();
            repaints[name] << millisecondsOf(timer);
            test::Table::settle();
        }
    };
    const auto repaintAndClose = [&] {
        table.press(Qt::Key_Shift); // waits for the dialog to come up
        repaint();
        table.press(Qt::Key_Escape);
    };

    repaint();
    table.enter(game.party);
    repaint();
    table.click("startButton");
    repaint();
    table.click("beginButton");
    table.proceed();
    const double idleCpu = cpuWhileWaiting(std::chrono::seconds(5));
    for (; table.game().isPlaying(); table.step(game.moves))
        repaint();
    repaintAndClose();
    repaint();
    for (const char *button : {"logButton", "helpButton"}) {
        table.click(button);
        repaintAndClose();
    }
    table.press(Qt::Key_Return); // the results again
    table.click("recapButton");
    repaintAndClose();
    table.click("setupButton");
    repaintAndClose();
    const double megabytes = peakMegabytes(QCoreApplication::applicationPid());
    application.table = nullptr;

    std::puts("\nPainting, with 20 players. The slowest frame is mostly a page's first, which "
              "loads its art.");
    std::printf("%-18s %16s %16s\n", "", "median repaint", "slowest frame");
    for (const auto &[name, times] : repaints.asKeyValueRange()) {
        std::printf("%-18s %13.1f ms %13.1f ms\n", qPrintable(name), median(times),
                    std::ranges::max(application.frames[name]));
    }
    std::puts("Target: at most 16 ms.\n");
    std::printf("Resident at the most, with sound and Qt Test loaded: %.1f MB\n", megabytes);
    std::printf("CPU time in 5 s of waiting on an open card: %.1f ms\n", idleCpu);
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

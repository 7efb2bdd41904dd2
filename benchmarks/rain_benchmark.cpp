// Plays Word Rain on the real clock, and measures its frames, its painting and its pause.

#include "measure.h"
#include "play/services.h"
#include "widgets/arcade/typing/rain_page.h"
#include "widgets/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <ctime>

namespace fowl::benchmark {

namespace {

/// Times each frame, from the request to paint until the pixels are handed to the window system.
class FrameTimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest)
            return QApplication::notify(receiver, event);
        QElapsedTimer painting;
        painting.start();
        const std::clock_t cpuBefore = std::clock();
        if (beginFrame()) {
            if (sinceFrame.isValid())
                gaps << millisecondsOf(sinceFrame);
            sinceFrame.start();
        }
        const bool handled = QApplication::notify(receiver, event);
        paints << millisecondsOf(painting);
        paintCpu << 1000.0 * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
        return handled;
    }

    /// Runs the event loop, and returns the CPU time that this took.
    double record(std::chrono::seconds time)
    {
        gaps.clear();
        paints.clear();
        paintCpu.clear();
        sinceFrame.invalidate();
        const double before = cpuMilliseconds(applicationPid());
        QEventLoop loop;
        QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        return cpuMilliseconds(applicationPid()) - before;
    }

    /// Says whether the game has moved since the last paint. Its time counts as painting.
    std::function<bool()> beginFrame = [] { return false; };
    QElapsedTimer sinceFrame;
    QList<double> gaps;
    QList<double> paints;
    QList<double> paintCpu; ///< Unlike the clock, it leaves out waiting for a core.
};

double percentile99(QList<double> values)
{
    std::ranges::sort(values);
    return values.value(values.size() * 99 / 100);
}

/// Types one more syllable of the oldest word, or enters it. It lets the sky fill up first.
void typeOn(const RainGame &game, QLineEdit &box)
{
    if (game.words().size() < 5)
        return;
    const QString word = QString::fromStdU16String(game.words().front().text);
    if (box.text().size() >= word.size()) {
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        QApplication::sendEvent(&box, &enter);
    } else {
        QInputMethodEvent syllable;
        syllable.setCommitString(word[box.text().size()]);
        QApplication::sendEvent(&box, &syllable);
    }
}

void measureRain(FrameTimingApplication &application)
{
    using std::chrono::seconds;
    const QTemporaryDir folder;
    SystemClock clock;
    Services services(clock, [] { return 1U; }, folder.path(), Language::Korean);
    theme::apply();
    MainWindow window{Context(services)};
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(0, 0, 1280, 720);
    window.launchArcade("typing");
    window.show();
    auto &page = dynamic_cast<RainPage &>(*window.page());

    QLineEdit &box = *page.findChild<QLineEdit *>("wordEdit");
    int frames = 0;
    std::chrono::milliseconds shown{0};
    application.beginFrame = [&] {
        if (std::exchange(shown, page.game().timePlayed()) == page.game().timePlayed())
            return false;
        if (++frames % 15 == 0)
            typeOn(page.game(), box);
        return true;
    };
    application.record(seconds(4));

    constexpr seconds played{20};
    const double cpu = application.record(played);
    const auto perSecond = [&](double amount) {
        return amount / static_cast<double>(played.count());
    };
    std::printf("\nWord Rain, Classic, %d words typed in all:\n", page.game().caught());
    std::printf("Frames a second: %.1f (target: 60)\n", perSecond(application.gaps.size()));
    std::printf("Between frames: median %.1f ms, 99th percentile %.1f ms\n",
                median(application.gaps), percentile99(application.gaps));
    std::printf("Painting a frame: median %.2f ms, 99th percentile %.2f ms (target: under 4)\n",
                median(application.paints), percentile99(application.paints));
    std::printf("The same in CPU time: median %.2f ms, 99th percentile %.2f ms\n",
                median(application.paintCpu), percentile99(application.paintCpu));
    std::printf("CPU while playing: %.1f%% of a core\n", perSecond(cpu) / 10);

    page.interrupt(Page::Interruption::Escape);
    application.record(seconds(1));
    const double pausedCpu = application.record(seconds(5));
    std::printf("In 5 s of pause: %.1f ms of CPU time, %d frames\n", pausedCpu,
                static_cast<int>(application.paints.size()));
    application.beginFrame = [] { return false; };
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
{
    fowl::benchmark::FrameTimingApplication application(argc, argv);
    fowl::benchmark::measureRain(application);
    return 0;
}

// Launches the game, a bare Qt window and Tanglet in turns, and watches them from outside. The
// first frame is there when a pixel of an otherwise empty X screen changes.

#include "measure.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <array>
#include <cstdio>

namespace fowl::benchmark {

namespace {

constexpr int settlingSeconds = 12; ///< The title's tune is over by then.
constexpr int idleSeconds = 5;

struct Contender {
    const char *name;
    QString program;
    QStringList arguments;
    QList<double> firstFrames;
    double megabytes = 0;
    double idleCpu = 0;
};

QRgb watchedPixel()
{
    QScreen *screen = QGuiApplication::primaryScreen();
    const QPoint point = watchedPoint(screen->size());
    return screen->grabWindow(0, point.x(), point.y(), 1, 1).toImage().pixel(0, 0);
}

template <class Condition>
void pollUntil(Condition holds)
{
    const QDeadlineTimer deadline(30'000);
    while (!holds()) {
        if (deadline.hasExpired())
            qFatal("The screen does not change. This needs an X display with nothing else on it.");
        QThread::usleep(500);
    }
}

/// A lingering launch measures memory and idle CPU in place of the first frame.
void launch(Contender &contender, bool lingers)
{
    const QRgb empty = watchedPixel();
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(contender.program, contender.arguments);
    pollUntil([empty] { return watchedPixel() != empty; });

    if (lingers) {
        QThread::sleep(settlingSeconds);
        const double before = cpuMilliseconds(process.processId());
        QThread::sleep(idleSeconds);
        contender.idleCpu = cpuMilliseconds(process.processId()) - before;
        contender.megabytes = peakMegabytes(process.processId());
    } else {
        contender.firstFrames << millisecondsOf(timer);
    }
    process.kill();
    process.waitForFinished();
    pollUntil([empty] { return watchedPixel() == empty; });
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
{
    using namespace fowl::benchmark;

    const QGuiApplication application(argc, argv);
    const int launches = std::max(1, QGuiApplication::arguments().value(1, "31").toInt());
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());

    const QString tanglet = QStandardPaths::findExecutable(
        "tanglet", qEnvironmentVariable("PATH").split(':') << "/usr/games");
    if (tanglet.isEmpty())
        qFatal("Tanglet is missing. Please install it.");
    std::array contenders{Contender{"bare window", BARE_PROGRAM}, Contender{"tanglet", tanglet},
                          Contender{"fowlplay, English", FOWL_PROGRAM, {"--lang", "en"}},
                          Contender{"fowlplay, Korean", FOWL_PROGRAM, {"--lang", "ko"}}};
    // The lingering launches come first, and so also fill the disk and font caches.
    for (int round = 0; round <= launches; ++round) {
        for (Contender &contender : contenders)
            launch(contender, round == 0);
    }

    std::printf("\nStart-up, median of %d launches; CPU time in %d s of waiting\n", launches,
                idleSeconds);
    std::printf("%-18s %12s %7s %9s %17s %11s %10s\n", "", "first frame", "/bare", "/tanglet",
                "ahead of tanglet", "resident", "idle CPU");
    for (const Contender &contender : contenders) {
        int ahead = 0;
        for (int round = 0; round < launches; ++round)
            ahead += contender.firstFrames[round] < contenders[1].firstFrames[round] ? 1 : 0;
        const double firstFrame = median(contender.firstFrames);
        std::printf("%-18s %9.1f ms %7.2f %9.2f %11d times %8.1f MB %7.1f ms\n", contender.name,
                    firstFrame, firstFrame / median(contenders[0].firstFrames),
                    firstFrame / median(contenders[1].firstFrames), ahead, contender.megabytes,
                    contender.idleCpu);
    }
    std::puts("Targets: within twice the bare window, always ahead of Tanglet, at most 90 MB, no "
              "CPU time.");
    return 0;
}

// Plays Snake's Arcade mode on the real clock and times its frames, then times the puzzles' hints.

#include "arcade/snake/puzzle.h"
#include "arcade/snake/solver.h"
#include "measure.h"
#include "play/services.h"
#include "support/snake_pilot.h"
#include "widgets/arcade/snake/arena_view.h"
#include "widgets/kit/page.h"
#include "widgets/main_window.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <stdexcept>

namespace fowl::benchmark {

namespace {

using namespace std::chrono_literals;

/// Times each frame, from the request to paint until the pixels are handed to the window system.
class FrameTimer : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest || !afterFrame)
            return QApplication::notify(receiver, event);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        afterFrame(millisecondsOf(timer));
        return handled;
    }

    std::function<void(double milliseconds)> afterFrame;
};

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Unlike the time on the clock, this hardly depends on what else the machine is doing.
double cpuWhileRunning(std::chrono::milliseconds time)
{
    const double before = cpuMilliseconds(QCoreApplication::applicationPid());
    runFor(time);
    return cpuMilliseconds(QCoreApplication::applicationPid()) - before;
}

double percentile99(QList<double> values)
{
    std::ranges::sort(values);
    return values.value(values.size() * 99 / 100);
}

void steerOnTour(snake::ArenaView &view)
{
    const snake::Arena &arena = view.arena();
    QKeyEvent key(QEvent::KeyPress,
                  test::arrowFor(test::tourFrom(arena.snakes()[0].head(), arena.grid())), {});
    QApplication::sendEvent(&view, &key);
}

/// Four computers in a walled pond, once they are so long in all. None crashes in the next 6 s.
snake::Match fourSnakesOfLength(int length)
{
    const snake::Arena::Options options{.speed = snake::Speed::Fast,
                                        .players = 4,
                                        .pond = snake::Pond::Island,
                                        .computers = 0b1111};
    const auto allSwim = [](const snake::Match &match) {
        return std::ranges::none_of(match.arena().snakes(), &snake::Snake::hasCrashed);
    };
    const auto lengthOf = [](const snake::Match &match) {
        int cells = 0;
        for (const snake::Snake &one : match.arena().snakes())
            cells += static_cast<int>(one.body.size());
        return cells;
    };
    for (quint64 seed = 1; seed < 1000; ++seed) {
        snake::Match match(options, 1, Random(seed));
        while (allSwim(match) && lengthOf(match) < length)
            match.advance(90ms);
        snake::Match later = match;
        later.advance(6s);
        if (allSwim(later))
            return match;
    }
    throw std::runtime_error("no four snakes grow so long");
}

/// Prints a row for 5 s of whatever the view is playing.
void measureRow(FrameTimer &application, snake::ArenaView &view, const QString &name,
                const std::function<void()> &steer)
{
    QList<double> frames;
    application.afterFrame = [&](double time) {
        frames << time;
        steer();
    };
    const double cpu = cpuWhileRunning(5s);
    const auto count = static_cast<double>(frames.size());
    application.afterFrame = nullptr;
    if (view.arena().isOver() || !view.isVisible())
        throw std::runtime_error("the game stopped: is the machine busy?");
    std::printf("%-8s %10.1f %13.2f ms %13.2f ms %13.2f ms\n", qPrintable(name), count / 5,
                median(frames), percentile99(frames), cpu / count);
}

void measureFrames(FrameTimer &application)
{
    SystemClock clock;
    const QTemporaryDir folder;
    Services services(clock, [] { return 1; }, folder.path(), Language::Korean);
    theme::apply();
    MainWindow window{Context(services)};
    window.launchArcade("snake");
    window.resize(1280, 720);
    window.show();
    for (const char *button : {"arcadeButton", "fastButton"})
        window.findChild<QAbstractButton *>(button)->click();
    auto &view = *window.findChild<snake::ArenaView *>();
    runFor(1s);

    std::puts("\nSnake, Arcade at top speed, for 5 s at each length. The pond has 294 cells.");
    std::printf("%-8s %10s %16s %16s %16s\n", "length", "frames/s", "median paint",
                "99th percentile", "CPU per frame");
    for (const int length : {10, 60, 250}) {
        while (std::ssize(view.arena().snakes()[0].body) < length && !view.arena().isOver()) {
            steerOnTour(view);
            view.advance(45ms);
        }
        steerOnTour(view);
        measureRow(application, view, QString::number(length), [&] { steerOnTour(view); });
    }
    window.findChild<QAbstractButton *>("fourPlayersButton")->click();
    for (const int length : {5, 15}) {
        view.begin(fourSnakesOfLength(4 * length));
        measureRow(application, view, QString("4 x %1").arg(length), [] {});
    }
    std::puts("Target: 60 frames a second, each under 4 ms.");

    window.page()->interrupt(Page::Interruption::Escape);
    runFor(1s);
    std::printf("CPU time in 5 s of pause: %.1f ms\n", cpuWhileRunning(5s));
}

/// Plays out what a hint promises, to the full board.
bool isBorneOut(snake::Trail trail, const snake::Hint &hint)
{
    trail.shortenTo(trail.length() - hint.movesBack);
    if (hint.move && !trail.move(*hint.move))
        return false;
    for (const snake::Direction move :
         snake::solve(trail).value_or(std::vector<snake::Direction>()))
        trail.move(move);
    return trail.isFull();
}

void measureHints(const char *name, int count,
                  const std::function<snake::Trail(Random &)> &makeBoard)
{
    Random random(1);
    QList<double> times;
    int lost = 0;
    while (times.size() < count) {
        // Early positions are the slowest, so short walks are the most frequent.
        snake::Trail trail = makeBoard(random);
        for (int tries = random.below(1 + random.below(80)); tries > 0; --tries)
            trail.move(snake::allDirections[random.below(4)]);
        if (trail.isFull())
            continue;
        QElapsedTimer timer;
        timer.start();
        const snake::Hint hint = snake::hintFor(trail);
        times << millisecondsOf(timer);
        lost += !hint.move;
        if (!isBorneOut(trail, hint))
            throw std::runtime_error("a hint was wrong");
    }
    std::printf("%-18s %9d %6d %8.2f ms %8.2f ms\n", name, count, lost, median(times),
                std::ranges::max(times));
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
try {
    using namespace fowl;
    benchmark::FrameTimer application(argc, argv);
    benchmark::measureFrames(application);

    std::printf("\n%-18s %9s %6s %11s %11s\n", "Hints on 9x9", "positions", "lost", "median",
                "worst");
    benchmark::measureHints("generated puzzles", 5000, [](Random &random) {
        return snake::Puzzle::generate(9, random).trail();
    });
    benchmark::measureHints("no rocks", 1000, [](Random &random) {
        const snake::Grid grid{9, 9};
        return snake::Trail(grid,
                            grid.cellAt(2 * random.below(41))); // The starts that can fill it.
    });
    std::puts("Target: at most 100 ms. Each hint was played out to a full board.");
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "snake_benchmark: %s\n", error.what());
    return 1;
}

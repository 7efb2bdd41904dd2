// Plays each public moment with 20 players and the longest names, in a window of 1920x1080 device
// pixels at 150% (see scripts/benchmark), and times every frame from the clock's tick until it is
// painted. With FOWL_FRAMES=DIR, it saves a picture of every half second. A last pass has the
// television on, in a second window of the same size.

#include "measure.h"
#include "support/crowded_game.h"
#include "support/tracked_night.h"
#include "widgets/kit/curtain.h"
#include "widgets/table/moment_page.h"
#include "widgets/television/television.h"
#include "widgets/television/television_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTimer>

#include <cstdio>

namespace fowl::benchmark {

namespace {

Party pointingCrowd(int players)
{
    std::vector<Role> roles(players, Role::Goose);
    roles[0] = Role::Duck;
    roles[1] = Role::Detective;
    QStringList names;
    for (Seat seat = 0; seat < players && players > 8; ++seat)
        names << test::longestName(u'뷁', seat);
    Party party = test::partyWithTracks(roles, names);
    party.rules.gentleFirstNight = false;
    return party;
}

/// Runs the program's clock along with the real one.
double cpuAtRest(test::Table &table)
{
    constexpr std::chrono::seconds rest{2};
    QEventLoop loop;
    QTimer::singleShot(rest / 4, &loop, &QEventLoop::quit);
    loop.exec();
    const double before = cpuMilliseconds(QCoreApplication::applicationPid());
    table.clock().advance(rest);
    QTimer::singleShot(rest, &loop, &QEventLoop::quit);
    loop.exec();
    return cpuMilliseconds(QCoreApplication::applicationPid()) - before;
}

/// Leaves the page that is up, and measures the moment that follows.
void measureMoment(test::Table &table, const char *name)
{
    table.unlock();
    table.preferences().setReducesMotion(false);
    QElapsedTimer timer;
    timer.start();
    table.window().page()->mainButton()->click();
    test::Table::settle();
    const double first = millisecondsOf(timer);
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        if (auto *curtain = window->findChild<Curtain *>())
            curtain->skip(); // It runs on the real clock.
    }

    const QString folder = qEnvironmentVariable("FOWL_FRAMES");
    const auto *page = qobject_cast<MomentPage *>(table.window().page());
    QList<double> frames;
    while (page->isPlaying()) {
        timer.start();
        table.clock().advance(MomentPage::frameTime);
        test::Table::settle();
        const double time = millisecondsOf(timer);
        if (page->isPlaying())
            frames << time;
        if (!folder.isEmpty() && (frames.size() % 30 == 15 || !page->isPlaying())) {
            table.window().grab().save(
                QString("%1/%2-%3.jpg")
                    .arg(folder, name)
                    .arg(frames.size() + !page->isPlaying(), 3, 10, QChar('0')));
        }
    }
    std::ranges::sort(frames);
    std::printf("%-10s %7d %8.1f ms %8.1f ms %8.1f ms %8.1f ms %8.1f ms\n", name,
                static_cast<int>(frames.size()), first, median(frames),
                frames[frames.size() * 99 / 100], frames.last(), cpuAtRest(table));
    table.preferences().setReducesMotion(true);
}

void measureMoments(int players, bool hasTelevision)
{
    test::Table table(Language::Korean);
    table.stopAtGatherings();
    table.game().start(pointingCrowd(players));
    std::printf("%-10s %7s %11s %11s %11s %11s %11s\n", hasTelevision ? "2 windows" : "1 window",
                "frames", "first", "median", "99%", "slowest", "2 s at rest");

    if (hasTelevision) {
        table.preferences().setTelevision(Television::inWindow);
        test::Table::settle();
        table.window().findChild<Television *>()->window()->resize(table.window().size());
        table.game().setTelevised(false); // The dawn is measured from the gathering's button.
    }
    test::playTrackedNight(table, {{0, 2}});
    measureMoment(table, "dawn");
    table.proceed();
    table.proceed();
    QMap<Seat, Pick> ballots;
    for (const Seat voter : table.game().table().living)
        ballots[voter] = {voter % 3 == 0 ? players / 2 + voter % 2 : 0};
    table.point(ballots);
    measureMoment(table, "verdict");
    measureMoment(table, "finale");
    std::puts("Targets: the first frame within 50 ms, the others within 16.7 ms, no CPU at rest.");
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    const int players = std::clamp(QApplication::arguments().value(1, "20").toInt(), 6, 20);
    for (const bool hasTelevision : {false, true})
        fowl::benchmark::measureMoments(players, hasTelevision);
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "moment_benchmark: %s\n", error.what());
    return 1;
}

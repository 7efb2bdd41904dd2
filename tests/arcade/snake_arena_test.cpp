#include "arcade/snake/arena.h"
#include "support/snake_pilot.h"
#include "support/suite.h"

namespace fowl::test {

using namespace std::chrono_literals;

class SnakeArenaTest : public QObject
{
    Q_OBJECT

    using Arena = snake::Arena;
    using Cell = snake::Cell;
    using Direction = snake::Direction;
    static constexpr auto tick = snake::tickOf(snake::Speed::Normal);

    /// Under way: its first tick is over.
    static Arena started(const Arena::Options &options = {}, quint64 seed = 1)
    {
        Arena arena(options, Random(seed));
        arena.advance(Arena::countdown);
        return arena;
    }

    static Cell head(const Arena &arena) { return arena.snakes()[0].head(); }

    /// One letter a tick for each player, of w, a, s and d. Any other keeps straight on.
    static void play(Arena &arena, std::string_view first, std::string_view second = {})
    {
        for (std::size_t index = 0; index < first.size(); ++index) {
            if (const auto turn = snake::directionOfLetter(first[index]))
                arena.steer(0, *turn);
            if (const auto turn =
                    snake::directionOfLetter(index < second.size() ? second[index] : '.'))
                arena.steer(1, *turn);
            arena.advance(tick);
        }
    }

    /// A lone snake of this length, heading right with room to turn.
    static Arena grownTo(std::size_t length)
    {
        for (quint64 seed = 1;; ++seed) {
            Arena arena = started({}, seed);
            const std::deque<Cell> &body = arena.snakes()[0].body;
            while (!arena.isOver() && (body.size() < length || head(arena) != Cell{10, 7})) {
                arena.steer(0, tourFrom(head(arena), arena.grid()));
                arena.advance(tick);
            }
            if (body.size() <= length)
                return arena;
        }
    }

    /// The first seed's game in which the moves catch no fish, so that lengths stay as they are.
    static Arena duel(snake::Grid grid, std::string_view first, std::string_view second)
    {
        for (quint64 seed = 1;; ++seed) {
            Arena arena = started({.players = 2, .grid = grid}, seed);
            play(arena, first, second);
            if (arena.score(0) + arena.score(1) == 0)
                return arena;
        }
    }

private slots:
    void itWaitsForTheCountdownAndTakesItsLastKey()
    {
        Arena arena({}, Random(1));
        const Cell start = head(arena);
        for (const Direction key : {Direction::Down, Direction::Right, Direction::Up})
            arena.steer(0, key);
        arena.advance(Arena::countdown - 1ms);
        QCOMPARE(head(arena), start);
        arena.advance(1ms);
        QCOMPARE(head(arena), start.next(Direction::Up));
    }

    void eachSpeedHasItsPace()
    {
        for (const auto &[speed, cells] : {std::pair(snake::Speed::Slow, 5),
                                           {snake::Speed::Normal, 7},
                                           {snake::Speed::Fast, 11}}) {
            Arena atOnce = started({.speed = speed});
            Arena byFrames = atOnce;
            const int start = head(atOnce).x;
            atOnce.advance(1s);
            for (int frame = 0; frame < 125; ++frame)
                byFrames.advance(8ms);
            QCOMPARE(head(atOnce).x - start, cells);
            QCOMPARE(head(byFrames).x - start, cells);
        }
    }

    void progressRunsBetweenTicks()
    {
        Arena arena = started({.speed = snake::Speed::Slow});
        arena.advance(50ms);
        QCOMPARE(arena.progress(), 0.25);
        arena.advance(250ms);
        QCOMPARE(arena.progress(), 0.5);
    }

    void twoTurnsInOneTickTakeTwoTicks()
    {
        Arena arena = started();
        const Cell start = head(arena);
        arena.steer(0, Direction::Up);
        arena.steer(0, Direction::Left);
        arena.advance(tick);
        QCOMPARE(head(arena), (Cell{start.x, start.y - 1}));
        arena.advance(tick);
        QCOMPARE(head(arena), (Cell{start.x - 1, start.y - 1}));
        QVERIFY(!arena.isOver());
    }

    void reversalsAndRepeatsAreNotQueued()
    {
        using enum snake::Direction;
        Arena arena = started();
        for (const Direction key : {Left, Right, Up, Up, Down})
            arena.steer(0, key);
        QVERIFY(arena.snakes()[0].turns == std::deque{Up});
    }

    void ofTenKeysTwoAreQueued()
    {
        Arena arena = started();
        const Cell start = head(arena);
        for (int key = 0; key < 10; ++key)
            arena.steer(0, key % 2 == 0 ? Direction::Up : Direction::Right);
        arena.advance(5 * tick);
        QCOMPARE(head(arena), (Cell{start.x + 4, start.y - 1}));
    }

    void theBankEndsIt()
    {
        Arena arena = started();
        arena.advance(1min);
        QCOMPARE(arena.state(), Arena::State::Crashed);
        QCOMPARE(head(arena).x, arena.grid().columns - 1);
        play(arena, "w");
        QCOMPARE(arena.state(), Arena::State::Crashed);
    }

    void aSnakeMayFollowItsTailButNotBiteIt()
    {
        Arena four = grownTo(4);
        QCOMPARE(four.snakes()[0].body.size(), 4U);
        play(four, "wasd");
        QCOMPARE(four.state(), Arena::State::Running);

        Arena five = grownTo(5);
        QVERIFY(!five.isOver());
        play(five, "was");
        QCOMPARE(five.state(), Arena::State::Crashed);
    }

    void foodGrowsItUntilAFullBoardWins()
    {
        for (quint64 seed = 1; seed <= 20; ++seed) {
            Arena arena({.grid = {4, 6}}, Random(seed));
            const snake::Snake &hero = arena.snakes()[0];
            for (int ticks = 0; ticks < 24 * 24 && !arena.isOver(); ++ticks) {
                const Cell food = *arena.food();
                QCOMPARE(std::ranges::count(hero.body, food), 0);
                const std::size_t length = hero.body.size();
                arena.steer(0, tourFrom(hero.head(), arena.grid()));
                arena.advance(ticks == 0 ? Arena::countdown : tick);
                QCOMPARE(hero.body.size(), length + (hero.head() == food));
            }
            QCOMPARE(arena.state(), Arena::State::Full);
            QCOMPARE(arena.score(0), 210);
            QVERIFY(!arena.food());
        }
    }

    void duels_data()
    {
        // On 13×4, the heads are at (4, 1) and (8, 2) by now. On 12×4, at (4, 1) and (7, 2).
        QTest::addColumn<int>("columns");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<int>("winner");
        const auto row = [](const char *name, int columns, const char *first, const char *second,
                            int winner) {
            QTest::newRow(name) << columns << QByteArray(first) << QByteArray(second) << winner;
        };
        row("the first hits the bank", 13, "w.", "", 1);
        row("the second hits the bank", 13, "..", "s.", 0);
        row("both hit the bank", 13, "w.", "s.", -1);
        row("into the other's side", 13, "..s", "", 1);
        row("into the same cell", 12, "sd", "", -1);
        row("through each other", 13, "sd.", "", -1);
    }

    void duels()
    {
        QFETCH(int, columns);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(int, winner);
        QVERIFY(!duel({columns, 4}, first.chopped(1).toStdString(), second.toStdString()).isOver());
        const Arena arena = duel({columns, 4}, first.toStdString(), second.toStdString());
        QCOMPARE(arena.state(), Arena::State::Crashed);
        QCOMPARE(arena.winner().value_or(-1), winner);
    }

    void whenBothCrashTheHigherScoreWins()
    {
        int decided = 0;
        for (quint64 seed = 1; seed <= 30; ++seed) {
            Arena arena = started({.players = 2, .grid = {13, 4}}, seed);
            arena.advance(1min); // Both reach the bank on the same tick.
            const int lead = arena.score(0) - arena.score(1);
            QCOMPARE(arena.winner().value_or(-1), lead == 0 ? -1 : lead < 0);
            decided += lead != 0;
        }
        QVERIFY(decided > 0);
    }
};

const bool hasSnakeArenaTest = addSuite<SnakeArenaTest>("snake_arena_test");

} // namespace fowl::test

#include "snake_arena_test.moc"

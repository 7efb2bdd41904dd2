#include "arcade/snake/match.h"
#include "arcade/snake/pilot.h"
#include "arcade/snake/puzzle.h"
#include "arcade/snake/solver.h"
#include "support/suite.h"

#include <set>

namespace fowl::test {

using namespace std::chrono_literals;

/// Snake for several players: the ponds, the computer and the rounds. And the ladder.
class SnakeMatchTest : public QObject
{
    Q_OBJECT

    using Arena = snake::Arena;
    using Direction = snake::Direction;
    using Pond = snake::Pond;
    static constexpr auto tick = snake::tickOf(snake::Speed::Normal);

    static void addPonds()
    {
        QTest::addColumn<int>("pond");
        for (int pond = 0; pond < snake::pondCount; ++pond)
            QTest::newRow(keyOf(static_cast<Pond>(pond)).data()) << pond;
    }

private slots:
    void aDozenPondsHaveWallsOfTheirOwn()
    {
        std::set<std::vector<bool>> plans;
        for (int pond = 0; pond < snake::pondCount; ++pond)
            plans.insert(
                Arena({.players = 2, .pond = static_cast<Pond>(pond)}, Random(1)).takenCells());
        QCOMPARE(plans.size(), 13U);
    }

    void everyFishCanBeReachedAndLeft_data() { addPonds(); }

    void everyFishCanBeReachedAndLeft()
    {
        QFETCH(int, pond);
        constexpr snake::Grid grid = snake::pondGrid;
        std::vector<bool> walls(grid.area());
        for (const snake::Cell wall : wallsOf(static_cast<Pond>(pond)))
            walls[grid.indexOf(wall)] = true;
        const std::vector<int> distances = distancesFrom({2, 3}, grid, walls);
        for (int index = 0; index < grid.area(); ++index) {
            const auto ways = std::ranges::count_if(snake::allDirections, [&](Direction way) {
                const snake::Cell next = grid.cellAt(index).next(way);
                return grid.contains(next) && !walls[grid.indexOf(next)];
            });
            QVERIFY(walls[index] || (distances[index] >= 0 && ways >= 2));
        }
    }

    void everySnakeStartsWithAClearRun_data() { addPonds(); }

    void everySnakeStartsWithAClearRun()
    {
        QFETCH(int, pond);
        for (int players = 1; players <= Arena::mostSnakes; ++players) {
            Arena arena({.players = players, .pond = static_cast<Pond>(pond)}, Random(1));
            QCOMPARE(std::ranges::count(arena.takenCells(), true),
                     std::ssize(wallsOf(arena.options().pond)) + players * Arena::startLength);
            arena.advance(Arena::countdown + 3 * tick);
            QVERIFY(std::ranges::none_of(arena.snakes(), &snake::Snake::hasCrashed));
        }
    }

    void aWallEndsIt()
    {
        Arena arena({.pond = Pond::Crossing}, Random(1));
        arena.advance(1min);
        QCOMPARE(arena.state(), Arena::State::Crashed);
        QCOMPARE(arena.snakes()[0].head(), (snake::Cell{9, 3}));
    }

    void theComputerFishesInEveryPond_data() { addPonds(); }

    void theComputerFishesInEveryPond()
    {
        QFETCH(int, pond);
        Arena arena({.pond = static_cast<Pond>(pond), .computers = 1}, Random(1));
        arena.advance(1min);
        QVERIFY(arena.snakes()[0].eaten >= 15);
    }

    void fourComputersKeepOutOfEachOthersWay()
    {
        int unharmed = 0;
        for (quint64 seed = 1; seed <= 10; ++seed) {
            Arena arena({.players = 4, .computers = 0b1111}, Random(seed));
            arena.advance(Arena::countdown + 20s);
            unharmed += std::ranges::none_of(arena.snakes(), &snake::Snake::hasCrashed) ? 1 : 0;
        }
        QVERIFY(unharmed >= 7);
    }

    void ofFourSnakesTheLastOneSwimmingWins()
    {
        Arena arena({.players = 4}, Random(1));
        arena.steer(2, Direction::Right);
        arena.steer(3, Direction::Left);
        arena.advance(Arena::countdown + 2 * tick);
        QVERIFY(arena.snakes()[2].hasCrashed() && arena.snakes()[3].hasCrashed());
        QVERIFY(!arena.isOver());
        QVERIFY(!arena.takenCells()[arena.grid().indexOf(arena.snakes()[2].head())]);
        arena.steer(0, Direction::Up);
        arena.advance(4 * tick);
        QCOMPARE(arena.winner(), std::optional(1));
    }

    void aRoundEndsWithItsLastPerson()
    {
        Arena arena({.players = 3, .computers = 0b110}, Random(1));
        arena.steer(0, Direction::Up);
        arena.advance(Arena::countdown + 3 * tick);
        QVERIFY(arena.isOver() && arena.winner() != 0);
    }

    void aMatchGoesOnPastDrawsUntilEnoughRoundsAreWon()
    {
        snake::Match match({.players = 2}, 2, Random(1));
        // Each letter is a round, in which the first snake crashes, or the second, or both.
        for (const char losers : std::string_view("1b22")) {
            QVERIFY(!match.isOver());
            QCOMPARE(match.arena().state(), Arena::State::CountingDown);
            if (losers != '2')
                match.steer(0, Direction::Up);
            if (losers != '1')
                match.steer(1, Direction::Down);
            match.advance(1min);
            match.advance(snake::Match::interval);
        }
        QCOMPARE(match.round(), 4);
        QCOMPARE(match.winner(), std::optional(0));
        QCOMPARE(match.wins(1), 1);
    }

    void theLadderGrowsAndIsTheSameForEverybody()
    {
        using snake::Puzzle;
        for (const auto &[rung, side] : {std::pair(1, 5), {4, 5}, {5, 6}, {17, 9}, {500, 9}}) {
            const snake::Trail trail = Puzzle::onRung(rung).trail();
            QCOMPARE(trail.grid().columns, side);
            QVERIFY(snake::solve(trail));
            QVERIFY(trail.rocks() == Puzzle::onRung(rung).trail().rocks());
            QVERIFY(trail.rocks() != Puzzle::onRung(rung + 1).trail().rocks());
        }
    }
};

const bool hasSnakeMatchTest = addSuite<SnakeMatchTest>("snake_match_test");

} // namespace fowl::test

#include "snake_match_test.moc"

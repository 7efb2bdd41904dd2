#include "arcade/snake/puzzle.h"
#include "arcade/snake/solver.h"
#include "support/suite.h"

#include <set>

namespace fowl::test {

class SnakePuzzleTest : public QObject
{
    Q_OBJECT

    using Direction = snake::Direction;
    using Puzzle = snake::Puzzle;
    using Trail = snake::Trail;

    static bool bruteForceFills(Trail &trail)
    {
        bool fills = trail.isFull();
        for (const Direction direction : snake::allDirections) {
            if (!fills && trail.move(direction)) {
                fills = bruteForceFills(trail);
                trail.shortenTo(trail.length() - 1);
            }
        }
        return fills;
    }

    /// Only if the solver's moves, played out, do fill the board. A false claim throws.
    static bool solverFills(Trail trail)
    {
        const auto moves = snake::solve(trail);
        if (!moves)
            return false;
        if (!std::ranges::all_of(*moves, [&](Direction move) { return trail.move(move); }) ||
            !trail.isFull())
            throw std::logic_error("the solution does not fill the board");
        return true;
    }

    static void wander(Trail &trail, int tries, Random &random)
    {
        for (; tries > 0; --tries)
            trail.move(snake::allDirections[random.below(4)]);
    }

private slots:
    void theSolverAgreesWithBruteForceOnEvery3x3Board()
    {
        const snake::Grid grid{3, 3};
        for (unsigned layout = 0; layout < 512; ++layout) {
            std::vector<snake::Cell> rocks;
            std::vector<snake::Cell> starts;
            for (int index = 0; index < grid.area(); ++index)
                ((layout >> index & 1U) != 0 ? rocks : starts).push_back(grid.cellAt(index));
            for (const snake::Cell start : starts) {
                Trail trail(grid, start, rocks);
                QCOMPARE(solverFills(trail), bruteForceFills(trail));
            }
        }
    }

    void theSolverAgreesWithBruteForceOnRandomPositions()
    {
        Random random(1);
        std::array<int, 2> answers{};
        for (const snake::Grid grid : {snake::Grid{4, 4}, {5, 5}, {9, 3}, {3, 8}, {6, 4}, {9, 1}}) {
            for (int round = 0; round < 150; ++round) {
                std::vector<snake::Cell> cells(grid.area());
                std::ranges::generate(cells,
                                      [&, index = 0]() mutable { return grid.cellAt(index++); });
                random.shuffle(cells);
                Trail trail(grid, cells.back(), {cells.begin(), cells.begin() + random.below(5)});
                wander(trail, random.below(8), random);
                const bool fills = bruteForceFills(trail);
                QCOMPARE(solverFills(trail), fills);
                ++answers[fills];
            }
        }
        QVERIFY(answers[0] > 100 && answers[1] > 100);
    }

    void theLargestEmptyBoardIsFilledFromItsMainColourOnly()
    {
        QVERIFY(solverFills(Trail({9, 9}, {4, 4})));
        QVERIFY(!solverFills(Trail({9, 9}, {4, 3})));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, snake::solve(Trail({10, 2}, {})));
    }

    void everyPuzzleHasRocksAndCanBeFilled()
    {
        Random random(2);
        for (int side = 5; side <= 9; ++side) {
            std::set<std::set<int>> layouts;
            for (int round = 0; round < 20; ++round) {
                const Trail trail = Puzzle::generate(side, random).trail();
                QCOMPARE(trail.grid(), (snake::Grid{side, side}));
                QVERIFY(solverFills(trail));
                std::set<int> rocks;
                for (const snake::Cell rock : trail.rocks())
                    rocks.insert(trail.grid().indexOf(rock));
                QCOMPARE(std::ssize(rocks), side * side / 7);
                layouts.insert(rocks);
            }
            QVERIFY(layouts.size() > 15);
        }
        QCOMPARE(Puzzle::generate(40, random).trail().grid().rows, 9);
    }

    void hintsAloneSolveEverySize()
    {
        Random random(3);
        for (int side = 5; side <= 9; ++side) {
            Puzzle puzzle = Puzzle::generate(side, random);
            while (!puzzle.isSolved()) {
                puzzle.askForHint();
                QVERIFY(puzzle.hint()->move);
                QVERIFY(puzzle.move(*puzzle.hint()->move));
                QVERIFY(!puzzle.hint());
            }
            QCOMPARE(puzzle.movesUndone(), 0);
            QCOMPARE(puzzle.score(), 10);
        }
    }

    void aLostBoardsHintNamesTheFewestMovesBack()
    {
        Random random(4);
        int lost = 0;
        for (int round = 0; round < 60; ++round) {
            Trail trail = Puzzle::generate(5, random).trail();
            wander(trail, 20, random);
            const snake::Hint hint = snake::hintFor(trail);
            int movesBack = 0;
            for (; !bruteForceFills(trail); trail.shortenTo(trail.length() - 1))
                ++movesBack;
            QCOMPARE(hint.movesBack, movesBack);
            QCOMPARE(hint.move.has_value(), movesBack == 0);
            lost += movesBack > 1;
        }
        QVERIFY(lost > 10);
    }

    void undoAndHintsCostPoints()
    {
        Puzzle puzzle(Trail({3, 2}, {0, 0}, {{2, 1}}));
        puzzle.undo();
        QVERIFY(!puzzle.move(Direction::Up));
        QCOMPARE(puzzle.score(), 50);

        QVERIFY(puzzle.move(Direction::Right) && puzzle.move(Direction::Right));
        QVERIFY(!puzzle.move(Direction::Down));
        QVERIFY(puzzle.move(Direction::Left));
        QVERIFY(puzzle.trail().isFree({2, 0}));
        puzzle.undo();
        QCOMPARE(puzzle.trail().length(), 1);
        QCOMPARE(puzzle.score(), 48);

        puzzle.askForHint();
        puzzle.askForHint();
        QCOMPARE(puzzle.hint()->move, Direction::Down);
        QCOMPARE(puzzle.score(), 28);
    }

    void aSolvedPuzzleStaysSolved()
    {
        Puzzle puzzle(Trail({2, 1}, {0, 0}));
        QVERIFY(puzzle.move(Direction::Right));
        QVERIFY(!puzzle.move(Direction::Left));
        puzzle.undo();
        puzzle.askForHint();
        QVERIFY(puzzle.isSolved());
        QCOMPARE(puzzle.score(), 20);
    }
};

const bool hasSnakePuzzleTest = addSuite<SnakePuzzleTest>("snake_puzzle_test");

} // namespace fowl::test

#include "snake_puzzle_test.moc"

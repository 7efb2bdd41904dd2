#pragma once

#include "arcade/snake/trail.h"
#include "model/random.h"

namespace fowl::snake {

/// The way on, or else how far to go back.
struct Hint {
    std::optional<Direction> move; ///< Nothing if the board can no longer be filled.
    int movesBack = 0;             ///< The fewest to take back before it can be.
};

/// For a board that is not yet full, and that could be filled from its start.
Hint hintFor(const Trail &trail);

/// A board to fill, with undo and hints. Once solved, it no longer changes.
class Puzzle
{
public:
    static constexpr int smallestSide = 5;
    static constexpr int largestSide = 9;
    static constexpr int pointsPerCell = 10;
    static constexpr int hintCost = 20;
    static constexpr int undoCost = 1;
    static constexpr int rungsPerSide = 4;

    /// A square board with rocks, certain to be fillable. The side is kept within the limits.
    static Puzzle generate(int side, Random &random);
    /// The ladder's puzzle on this rung, from 1. It is the same for everybody, and has no top.
    static Puzzle onRung(int rung);
    static int sideOnRung(int rung);
    explicit Puzzle(Trail trail) : m_trail(std::move(trail)) {}

    const Trail &trail() const { return m_trail; }
    bool isSolved() const { return m_trail.isFull(); }
    /// Set from askForHint() until the snake next moves.
    const std::optional<Hint> &hint() const { return m_hint; }
    int hintsUsed() const { return m_hintsUsed; }
    int movesUndone() const { return m_movesUndone; }
    /// What solving it is worth by now.
    int score() const;

    /// Backing into the neck is an undo. False if the way is blocked, which costs nothing.
    bool move(Direction direction);
    void undo() { rewindTo(m_trail.length() - 1); }
    void rewindTo(int length);
    /// Asking again before a move is free.
    void askForHint();

private:
    Trail m_trail;
    std::optional<Hint> m_hint;
    int m_hintsUsed = 0;
    int m_movesUndone = 0;
};

} // namespace fowl::snake

#include "arcade/snake/puzzle.h"

#include "arcade/snake/solver.h"

#include <algorithm>

namespace fowl::snake {

namespace {

static_assert(Puzzle::largestSide <= widestSolvable);

/// Makes another path through the same cells: an end links to one of its neighbours, which lets go
/// of the link that would close a ring.
void rewire(std::vector<Cell> &path, Random &random)
{
    for (std::size_t round = 0; round < 10 * path.size(); ++round) {
        if (random.chance(0.5))
            std::ranges::reverse(path);
        const auto bitten =
            std::ranges::find(path, path.back().next(allDirections[random.below(4)]));
        if (bitten != path.end())
            std::reverse(bitten + 1, path.end());
    }
}

} // namespace

Hint hintFor(const Trail &trail)
{
    if (const auto moves = solve(trail))
        return {.move = moves->front()};

    // Whatever can be filled could be filled a move earlier too, so the lengths can be bisected.
    int fillable = 1;
    for (Trail lost = trail; lost.length() > fillable + 1;) {
        Trail middle = lost;
        middle.shortenTo((fillable + lost.length()) / 2);
        if (solve(middle))
            fillable = middle.length();
        else
            lost = middle;
    }
    return {.movesBack = trail.length() - fillable};
}

Puzzle Puzzle::generate(int side, Random &random)
{
    side = std::clamp(side, smallestSide, largestSide);
    const Grid grid{side, side};

    // A path through every cell that is not a rock exists throughout: only its end turns to stone.
    std::vector<Cell> path;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            path.push_back({y % 2 == 0 ? x : side - 1 - x, y});
    }
    std::vector<Cell> rocks;
    const auto touchesRock = [&rocks](Cell cell) {
        return std::ranges::any_of(
            rocks, [cell](Cell rock) { return cell.directionTo(rock).has_value(); });
    };
    for (rewire(path, random); std::ssize(rocks) < grid.area() / 7; rewire(path, random)) {
        // Scattered rocks ask more of the player than a heap does.
        for (int retries = 4; retries > 0 && touchesRock(path.back()); --retries)
            rewire(path, random);
        rocks.push_back(path.back());
        path.pop_back();
    }
    return Puzzle(Trail(grid, path.front(), rocks));
}

Puzzle Puzzle::onRung(int rung)
{
    Random random(rung);
    return generate(sideOnRung(rung), random);
}

int Puzzle::sideOnRung(int rung)
{
    return std::min(smallestSide + (rung - 1) / rungsPerSide, largestSide);
}

int Puzzle::score() const
{
    const int costs = m_hintsUsed * hintCost + m_movesUndone * undoCost;
    return std::max(m_trail.fullLength() * pointsPerCell - costs, pointsPerCell);
}

bool Puzzle::move(Direction direction)
{
    if (isSolved())
        return false;
    const int length = m_trail.length();
    if (length > 1 && m_trail.head().next(direction) == m_trail.path()[length - 2])
        undo();
    else if (m_trail.move(direction))
        m_hint.reset();
    return m_trail.length() != length;
}

void Puzzle::rewindTo(int length)
{
    if (isSolved() || length < 1 || length >= m_trail.length())
        return;
    m_movesUndone += m_trail.length() - length;
    m_trail.shortenTo(length);
    m_hint.reset();
}

void Puzzle::askForHint()
{
    if (isSolved() || m_hint)
        return;
    m_hint = hintFor(m_trail);
    ++m_hintsUsed;
}

} // namespace fowl::snake

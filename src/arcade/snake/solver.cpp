// Finds a Hamiltonian path by dynamic programming over a frontier.
//
// The cells are decided in reading order. Pieces of the path cross the line between the decided
// cells and the rest, and all that matters for the rest is where they cross and which crossings
// belong together. A backtracking search can take minutes to refute a 9×9 position; here there are
// only some thousands of distinct frontiers for each cell.

#include "arcade/snake/solver.h"

#include <algorithm>
#include <stdexcept>

namespace fowl::snake {

namespace {

/// What crosses the frontier at one place. Pieces cannot cross each other, so those with both ends
/// on the frontier nest like brackets. The other end of a Loose one is an end of the whole path.
enum class Plug : std::uint8_t { None, Open, Close, Loose };

/// Before the cell in column x, place x is its left side and x + 1 its top. After it, they are its
/// bottom and its right side.
struct Frontier {
    static constexpr std::uint32_t tipBit = 1U << (2 * (widestSolvable + 1));
    static constexpr std::uint32_t count = 2 * tipBit;

    Plug at(int place) const { return static_cast<Plug>((bits >> (2 * place)) & 3U); }
    Frontier with(int place, Plug plug) const
    {
        return {(bits & ~(3U << (2 * place))) | (static_cast<std::uint32_t>(plug) << (2 * place))};
    }
    /// Whether the cell where the path stops has been chosen.
    bool hasTip() const { return (bits & tipBit) != 0; }
    Frontier withTip() const { return {bits | tipBit}; }
    Frontier onNextRow() const { return {((bits & ~tipBit) << 2U) | (bits & tipBit)}; }

    /// The place of the matching bracket.
    int partnerOf(int place) const
    {
        const int step = at(place) == Plug::Open ? 1 : -1;
        for (int depth = step; depth != 0;) {
            place += step;
            depth += (at(place) == Plug::Open) - (at(place) == Plug::Close);
        }
        return place;
    }

    std::uint32_t bits = 0;
};

class FrontierSearch
{
public:
    explicit FrontierSearch(const Trail &trail) : m_trail(trail), m_grid(trail.grid()) {}

    std::optional<std::vector<Direction>> run()
    {
        if (!countColours())
            return std::nullopt;
        m_nodes.push_back({});
        std::size_t begin = 0;
        for (int index = 0; index <= m_lastIndex; ++index) {
            const std::size_t end = m_nodes.size();
            const Site site = siteAt(index);
            for (m_parent = begin; m_parent < end; ++m_parent) {
                const Frontier before = m_nodes[m_parent].frontier;
                extend(site, site.column == 0 ? before.onNextRow() : before);
            }
            if (m_nodes.size() == end)
                return std::nullopt;
            for (std::size_t node = end; node < m_nodes.size(); ++node)
                m_seen[m_nodes[node].frontier.bits] = false;
            begin = end;
        }
        return movesOf(m_nodes.back());
    }

private:
    struct Node {
        Frontier frontier;
        std::uint32_t parent = 0;
    };

    /// What the path may do in one cell.
    struct Site {
        int column;
        bool isOpen, isHead, isLast, mayBeTip, mayGoDown, mayGoRight;
    };

    bool isOpen(Cell cell) const { return m_trail.isFree(cell) || cell == m_trail.head(); }
    bool hasHeadsColour(Cell cell) const
    {
        return (cell.x + cell.y + m_trail.head().x + m_trail.head().y) % 2 == 0;
    }

    /// On a chessboard a path alternates colours. That rules many boards out, and on the others it
    /// fixes the colour of the tip.
    bool countColours()
    {
        int surplus = 0;
        for (int index = 0; index < m_grid.area(); ++index) {
            if (const Cell cell = m_grid.cellAt(index); isOpen(cell)) {
                surplus += hasHeadsColour(cell) ? 1 : -1;
                m_lastIndex = index;
            }
        }
        m_tipHasHeadsColour = surplus == 1;
        return surplus == 0 || surplus == 1;
    }

    Site siteAt(int index) const
    {
        const Cell cell = m_grid.cellAt(index);
        return {.column = cell.x,
                .isOpen = isOpen(cell),
                .isHead = cell == m_trail.head(),
                .isLast = index == m_lastIndex,
                .mayBeTip = hasHeadsColour(cell) == m_tipHasHeadsColour,
                .mayGoDown = isOpen(cell.next(Direction::Down)),
                .mayGoRight = isOpen(cell.next(Direction::Right))};
    }

    void extend(const Site &site, Frontier before)
    {
        if (!site.isOpen) {
            keep(before);
            return;
        }
        const int x = site.column;
        const Frontier cleared = before.with(x, Plug::None).with(x + 1, Plug::None);
        if (site.isHead) {
            endHere(site, before, cleared);
            return;
        }
        passThrough(site, before, cleared);
        if (site.mayBeTip && !before.hasTip())
            endHere(site, before, cleared.withTip());
    }

    /// The cell has one link.
    void endHere(const Site &site, Frontier before, Frontier cleared)
    {
        const int x = site.column;
        const bool fromLeft = before.at(x) != Plug::None;
        const bool fromAbove = before.at(x + 1) != Plug::None;
        if (!fromLeft && !fromAbove)
            leave(site, cleared, Plug::Loose);
        else if (fromLeft != fromAbove)
            tieOff(site, before, cleared, fromLeft ? x : x + 1);
    }

    /// The cell has two links.
    void passThrough(const Site &site, Frontier before, Frontier cleared)
    {
        const int x = site.column;
        const Plug left = before.at(x);
        const Plug above = before.at(x + 1);
        if (left == Plug::None && above == Plug::None) {
            if (site.mayGoDown && site.mayGoRight)
                keep(cleared.with(x, Plug::Open).with(x + 1, Plug::Close));
        } else if (left == Plug::None || above == Plug::None) {
            leave(site, cleared, left == Plug::None ? above : left);
        } else if (left == Plug::Loose || above == Plug::Loose) {
            tieOff(site, before, cleared, left == Plug::Loose ? x + 1 : x);
        } else if (left == above) {
            // The inner piece's far end becomes the other end of the outer piece.
            keep(cleared.with(before.partnerOf(left == Plug::Open ? x + 1 : x), left));
        } else if (left == Plug::Close) { // The other way round would close a ring.
            keep(cleared);
        }
    }

    void leave(const Site &site, Frontier cleared, Plug plug)
    {
        if (site.mayGoDown)
            keep(cleared.with(site.column, plug));
        if (site.mayGoRight)
            keep(cleared.with(site.column + 1, plug));
    }

    /// The piece that crosses at this place now leads to an end of the path.
    void tieOff(const Site &site, Frontier before, Frontier cleared, int place)
    {
        if (before.at(place) != Plug::Loose)
            keep(cleared.with(before.partnerOf(place), Plug::Loose));
        else if (site.isLast) // Both ends are tied, so no cell may be left over.
            keep(cleared);
    }

    void keep(Frontier frontier)
    {
        if (!m_seen[frontier.bits]) {
            m_seen[frontier.bits] = true;
            m_nodes.push_back({frontier, static_cast<std::uint32_t>(m_parent)});
        }
    }

    /// Reads each cell's links off the chain of frontiers, and follows them from the head.
    std::vector<Direction> movesOf(Node node) const
    {
        std::vector<std::vector<Direction>> links(m_grid.area());
        for (int index = m_lastIndex; index >= 0; --index, node = m_nodes[node.parent]) {
            const Cell cell = m_grid.cellAt(index);
            for (const Direction way : {Direction::Down, Direction::Right}) {
                if (node.frontier.at(cell.x + (way == Direction::Right)) != Plug::None) {
                    links[index].push_back(way);
                    links[m_grid.indexOf(cell.next(way))].push_back(opposite(way));
                }
            }
        }
        std::vector<Direction> moves;
        for (Cell cell = m_trail.head(); !links[m_grid.indexOf(cell)].empty();) {
            moves.push_back(links[m_grid.indexOf(cell)].front());
            cell = cell.next(moves.back());
            std::erase(links[m_grid.indexOf(cell)], opposite(moves.back()));
        }
        return moves;
    }

    const Trail &m_trail;
    Grid m_grid;
    int m_lastIndex = 0;
    bool m_tipHasHeadsColour = false;
    std::vector<Node> m_nodes; ///< The frontiers after each cell, one cell after another.
    std::size_t m_parent = 0;  ///< The node being extended.
    std::vector<bool> m_seen = std::vector<bool>(Frontier::count); ///< For the current cell.
};

} // namespace

std::optional<std::vector<Direction>> solve(const Trail &trail)
{
    if (trail.grid().columns > widestSolvable)
        throw std::invalid_argument("the board is too wide to solve");
    if (trail.isFull())
        return std::vector<Direction>();
    return FrontierSearch(trail).run();
}

} // namespace fowl::snake

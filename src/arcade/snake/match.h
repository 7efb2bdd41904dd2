#pragma once

#include "arcade/snake/arena.h"

namespace fowl::snake {

/// Rounds of the Arcade mode, until one snake has won enough of them. A lone snake plays one.
class Match
{
public:
    /// How long the end of a round stays on show.
    static constexpr std::chrono::seconds interval{2};

    Match(const Arena::Options &options, int winsNeeded, Random random);

    const Arena &arena() const { return m_arena; }
    int winsNeeded() const { return m_winsNeeded; }
    /// From 1.
    int round() const { return m_round; }
    int wins(int player) const { return m_wins[player]; }
    /// Over all rounds.
    int score(int player) const { return m_earlierScores[player] + m_arena.score(player); }
    /// A single round may end in a draw. A longer match goes on after one.
    bool isOver() const;
    std::optional<int> winner() const { return isOver() ? m_arena.winner() : std::nullopt; }

    void steer(int player, Direction direction) { m_arena.steer(player, direction); }
    void advance(std::chrono::milliseconds elapsed);

private:
    void nextRound();

    Random m_random;
    Arena m_arena;
    int m_winsNeeded;
    int m_round = 1;
    std::array<int, Arena::mostSnakes> m_wins{};
    std::array<int, Arena::mostSnakes> m_earlierScores{};
    std::chrono::milliseconds m_rested{0};
};

} // namespace fowl::snake

#include "arcade/snake/match.h"

#include <algorithm>

namespace fowl::snake {

Match::Match(const Arena::Options &options, int winsNeeded, Random random)
    : m_random(random), m_arena(options, Random(m_random.next())),
      m_winsNeeded(options.players > 1 ? winsNeeded : 1)
{
}

bool Match::isOver() const
{
    return m_arena.isOver() && (m_winsNeeded == 1 || std::ranges::max(m_wins) == m_winsNeeded);
}

void Match::advance(std::chrono::milliseconds elapsed)
{
    if (!m_arena.isOver()) {
        m_arena.advance(elapsed);
        if (const std::optional<int> taker = m_arena.winner())
            ++m_wins[*taker];
    } else if (!isOver()) {
        m_rested += elapsed;
        if (m_rested >= interval)
            nextRound();
    }
}

void Match::nextRound()
{
    for (int player = 0; player < m_arena.options().players; ++player)
        m_earlierScores[player] = score(player);
    m_arena = Arena(m_arena.options(), Random(m_random.next()));
    m_rested = {};
    ++m_round;
}

} // namespace fowl::snake

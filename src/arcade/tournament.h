#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace fowl {

/// Players take one turn each at the same round of an arcade game.
class Tournament
{
public:
    struct Result {
        int points = 0;
        std::chrono::milliseconds time{0}; ///< The shorter breaks a tie. Nought where it does not.

        bool operator==(const Result &) const = default;
    };

    struct Standing {
        int player = 0;
        int place = 0; ///< From 1, and shared in a tie. Nought without a result.
        std::optional<Result> result = {};
    };

    Tournament(int players, std::uint64_t seed) : m_seed(seed), m_results(players) {}

    /// Of everybody's round.
    std::uint64_t seed() const { return m_seed; }
    /// Whose turn it is.
    int player() const { return m_player; }
    bool isOver() const { return m_player == std::ssize(m_results); }
    /// The best first, and then those with no result, in the order of their turns.
    std::vector<Standing> standings() const;

    /// With no result, the player has passed.
    void endTurn(std::optional<Result> result) { m_results.at(m_player++) = result; }
    /// Everyone who is still to play passes.
    void cutShort() { m_player = static_cast<int>(m_results.size()); }

private:
    std::uint64_t m_seed;
    std::vector<std::optional<Result>> m_results;
    int m_player = 0;
};

} // namespace fowl

#pragma once

#include "arcade/snake/grid.h"
#include "model/random.h"

#include <chrono>
#include <deque>
#include <vector>

namespace fowl::snake {

enum class Speed : std::uint8_t { Slow, Normal, Fast };

/// How long a snake takes over one cell.
constexpr std::chrono::milliseconds tickOf(Speed speed)
{
    return std::chrono::milliseconds(std::array{200, 135, 90}[static_cast<std::size_t>(speed)]);
}

struct Snake {
    std::deque<Cell> body; ///< From the tail to the head.
    Direction heading = Direction::Right;
    std::deque<Direction> turns; ///< Asked for, and taken one each tick.
    std::optional<Cell> vacated; ///< What the tail left on the last tick, unless the snake grew.
    int eaten = 0;
    bool hasCrashed = false;

    Cell head() const { return body.back(); }
};

/// The Arcade mode: snakes that swim by themselves, and grow by what they eat.
class Arena
{
public:
    enum class State : std::uint8_t { Ready, Running, Crashed, Full };

    struct Options {
        Speed speed = Speed::Normal;
        int players = 1;   ///< One or two.
        Grid grid{21, 14}; ///< At least 4×2.
    };

    static constexpr int startLength = 3;
    static constexpr int longestQueue = 2;
    static constexpr int pointsPerFood = 10;

    Arena(const Options &options, Random random);

    Grid grid() const { return m_options.grid; }
    State state() const { return m_state; }
    bool isOver() const { return m_state == State::Crashed || m_state == State::Full; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    std::optional<Cell> food() const { return m_food; }
    int score(int player) const { return m_snakes[player].eaten * pointsPerFood; }
    /// Of two players: the survivor, or with none or both the higher score. Nothing for a draw.
    std::optional<int> winner() const;
    /// How far the snakes have come from their last cells into their present ones, from 0 to 1.
    double progress() const;

    /// Queues a turn, unless it is a reversal or one too many. The first call starts the game.
    void steer(int player, Direction direction);
    void advance(std::chrono::milliseconds elapsed);

private:
    void tick();
    bool isDeadly(Cell cell, const std::vector<Cell> &targets) const;
    void placeFood();

    Options m_options;
    Random m_random;
    State m_state = State::Ready;
    std::vector<Snake> m_snakes;
    std::optional<Cell> m_food;
    std::chrono::milliseconds m_sinceTick;
};

} // namespace fowl::snake

#pragma once

#include "arcade/snake/ponds.h"
#include "model/random.h"

#include <bitset>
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
    /// A snake that has crashed sinks, and is in nobody's way.
    std::optional<std::chrono::milliseconds> crashedAt;

    Cell head() const { return body.back(); }
    bool hasCrashed() const { return crashedAt.has_value(); }
};

/// The Arcade mode: snakes that swim by themselves, and grow by what they eat.
class Arena
{
public:
    enum class State : std::uint8_t { CountingDown, Running, Crashed, Full };

    static constexpr int mostSnakes = 4;

    struct Options {
        Speed speed = Speed::Normal;
        int players = 1;      ///< The snakes, whoever steers them.
        Grid grid = pondGrid; ///< At least 4×2. Walls, or over two snakes, need the full size.
        Pond pond = Pond::Open;
        std::bitset<mostSnakes> computers = {};

        int people() const { return players - static_cast<int>(computers.count()); }
    };

    static constexpr std::chrono::seconds countdown{3};

    static constexpr int startLength = 3;
    static constexpr int longestQueue = 2;
    static constexpr int pointsPerFood = 10;

    Arena(const Options &options, Random random);

    const Options &options() const { return m_options; }
    Grid grid() const { return m_options.grid; }
    State state() const { return m_state; }
    bool isOver() const { return m_state == State::Crashed || m_state == State::Full; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    std::optional<Cell> food() const { return m_food; }
    int score(int player) const { return m_snakes[player].eaten * pointsPerFood; }
    /// Of several snakes: the highest score among those that lasted longest. Nothing for a draw.
    std::optional<int> winner() const;
    /// How far the snakes have come from their last cells into their present ones, from 0 to 1.
    double progress() const;

    /// Since the countdown ended, and negative before that.
    std::chrono::milliseconds time() const { return m_time; }
    /// For each cell, whether a wall or a swimming snake is on it.
    std::vector<bool> takenCells() const;

    /// Queues a turn, unless it is a reversal or one too many. In the countdown, the last one
    /// holds.
    void steer(int player, Direction direction);
    void advance(std::chrono::milliseconds elapsed);

private:
    void tick();
    std::vector<bool> deadlyCells() const;
    bool isDecided() const;
    void placeFood();

    Options m_options;
    Random m_random;
    State m_state = State::CountingDown;
    std::vector<Cell> m_walls;
    std::vector<Snake> m_snakes;
    std::optional<Cell> m_food;
    std::chrono::milliseconds m_time = -countdown;
    std::chrono::milliseconds m_nextTick{0};
};

} // namespace fowl::snake

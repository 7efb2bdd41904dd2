#include "arcade/snake/arena.h"

#include <algorithm>

namespace fowl::snake {

Arena::Arena(const Options &options, Random random)
    : m_options(options), m_random(random), m_snakes(options.players),
      m_sinceTick(tickOf(options.speed))
{
    // Two snakes start as each other's image, in rows of their own so that they do not meet.
    const Grid size = grid();
    const int row = options.players == 1 ? size.rows / 2 : size.rows / 4;
    for (int index = 0; index < startLength; ++index) {
        const Cell cell{size.columns / 8 + index, row};
        m_snakes[0].body.push_back(cell);
        if (options.players > 1) {
            m_snakes[1].body.push_back({size.columns - 1 - cell.x, size.rows - 1 - cell.y});
            m_snakes[1].heading = Direction::Left;
        }
    }
    placeFood();
}

std::optional<int> Arena::winner() const
{
    if (!isOver() || m_snakes.size() < 2)
        return std::nullopt;
    if (m_snakes[0].hasCrashed != m_snakes[1].hasCrashed)
        return m_snakes[0].hasCrashed ? 1 : 0;
    if (score(0) != score(1))
        return score(0) > score(1) ? 0 : 1;
    return std::nullopt;
}

double Arena::progress() const
{
    return isOver() ? 1 : std::chrono::duration<double>(m_sinceTick) / tickOf(m_options.speed);
}

void Arena::steer(int player, Direction direction)
{
    if (isOver())
        return;
    m_state = State::Running;
    Snake &snake = m_snakes[player];
    const Direction last = snake.turns.empty() ? snake.heading : snake.turns.back();
    if (direction != last && direction != opposite(last) && std::ssize(snake.turns) < longestQueue)
        snake.turns.push_back(direction);
}

void Arena::advance(std::chrono::milliseconds elapsed)
{
    if (m_state != State::Running)
        return;
    const std::chrono::milliseconds tickTime = tickOf(m_options.speed);
    for (m_sinceTick += elapsed; m_sinceTick >= tickTime && !isOver(); m_sinceTick -= tickTime)
        tick();
}

void Arena::tick()
{
    std::vector<Cell> targets;
    for (Snake &snake : m_snakes) {
        if (!snake.turns.empty()) {
            snake.heading = snake.turns.front();
            snake.turns.pop_front();
        }
        targets.push_back(snake.head().next(snake.heading));
    }

    // All are judged before any moves, so that neither player has the right of way.
    for (std::size_t player = 0; player < m_snakes.size(); ++player)
        m_snakes[player].hasCrashed = isDeadly(targets[player], targets);
    if (std::ranges::any_of(m_snakes, &Snake::hasCrashed)) {
        m_state = State::Crashed;
        return;
    }

    for (std::size_t player = 0; player < m_snakes.size(); ++player) {
        Snake &snake = m_snakes[player];
        snake.body.push_back(targets[player]);
        if (snake.head() == m_food) {
            ++snake.eaten;
            snake.vacated.reset();
        } else {
            snake.vacated = snake.body.front();
            snake.body.pop_front();
        }
    }
    if (std::ranges::count(targets, m_food) > 0)
        placeFood();
}

bool Arena::isDeadly(Cell cell, const std::vector<Cell> &targets) const
{
    if (!grid().contains(cell) || std::ranges::count(targets, cell) > 1)
        return true;
    for (std::size_t player = 0; player < m_snakes.size(); ++player) {
        // A tail is out of the way in time, unless its snake is about to grow.
        const std::deque<Cell> &body = m_snakes[player].body;
        if (std::find(body.begin() + (targets[player] == m_food ? 0 : 1), body.end(), cell) !=
            body.end())
            return true;
    }
    return false;
}

void Arena::placeFood()
{
    std::vector<bool> taken(grid().area());
    for (const Snake &snake : m_snakes) {
        for (const Cell cell : snake.body)
            taken[grid().indexOf(cell)] = true;
    }
    std::vector<Cell> vacant;
    for (int index = 0; index < grid().area(); ++index) {
        if (!taken[index])
            vacant.push_back(grid().cellAt(index));
    }
    if (vacant.empty()) {
        m_food.reset();
        m_state = State::Full;
    } else {
        m_food = vacant[m_random.below(static_cast<int>(vacant.size()))];
    }
}

} // namespace fowl::snake

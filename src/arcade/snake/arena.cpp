#include "arcade/snake/arena.h"

#include "arcade/snake/pilot.h"

#include <algorithm>

namespace fowl::snake {

namespace {

/// Snakes start in opposite pairs, and all go clockwise, so that they do not meet at once.
Snake snakeAtStart(int player, const Arena::Options &options)
{
    const Grid grid = options.grid;
    const int inset = grid.columns / 8;
    const bool hasTheMiddle = options.players == 1 && options.pond == Pond::Open;
    Cell cell = player < 2 ? Cell{inset, grid.rows / (hasTheMiddle ? 2 : 4)}
                           : Cell{grid.columns - 1 - inset, 1};
    Snake snake;
    snake.heading = player < 2 ? Direction::Right : Direction::Down;
    if (player % 2 == 1) {
        cell = {grid.columns - 1 - cell.x, grid.rows - 1 - cell.y};
        snake.heading = opposite(snake.heading);
    }
    for (; std::ssize(snake.body) < Arena::startLength; cell = cell.next(snake.heading))
        snake.body.push_back(cell);
    return snake;
}

} // namespace

Arena::Arena(const Options &options, Random random)
    : m_options(options), m_random(random), m_walls(wallsOf(options.pond))
{
    for (int player = 0; player < options.players; ++player)
        m_snakes.push_back(snakeAtStart(player, options));
    placeFood();
}

std::optional<int> Arena::winner() const
{
    if (!isOver() || m_snakes.size() < 2)
        return std::nullopt;
    const auto merit = [](const Snake &snake) {
        return std::pair(snake.crashedAt.value_or(std::chrono::milliseconds::max()), snake.eaten);
    };
    const auto best = std::ranges::max_element(m_snakes, {}, merit);
    if (std::ranges::count(m_snakes, merit(*best), merit) > 1)
        return std::nullopt;
    return static_cast<int>(best - m_snakes.begin());
}

double Arena::progress() const
{
    if (m_state != State::Running)
        return 1;
    return 1 - std::chrono::duration<double>(m_nextTick - m_time) / tickOf(m_options.speed);
}

std::vector<bool> Arena::takenCells() const
{
    std::vector<bool> taken(grid().area());
    for (const Cell wall : m_walls)
        taken[grid().indexOf(wall)] = true;
    for (const Snake &snake : m_snakes) {
        if (snake.hasCrashed())
            continue;
        for (const Cell cell : snake.body)
            taken[grid().indexOf(cell)] = true;
    }
    return taken;
}

void Arena::steer(int player, Direction direction)
{
    Snake &snake = m_snakes[player];
    if (isOver() || snake.hasCrashed())
        return;
    if (m_state == State::CountingDown)
        snake.turns.clear();
    const Direction last = snake.turns.empty() ? snake.heading : snake.turns.back();
    if (direction != last && direction != opposite(last) && std::ssize(snake.turns) < longestQueue)
        snake.turns.push_back(direction);
}

void Arena::advance(std::chrono::milliseconds elapsed)
{
    if (isOver())
        return;
    for (m_time += elapsed; m_nextTick <= m_time && !isOver();
         m_nextTick += tickOf(m_options.speed))
        tick();
}

void Arena::tick()
{
    m_state = State::Running;
    for (int player = 0; player < m_options.players; ++player) {
        if (m_options.computers[player] && !m_snakes[player].hasCrashed())
            steer(player, computersWay(*this, player));
    }

    std::vector<Snake *> swimmers;
    std::vector<Cell> targets;
    for (Snake &snake : m_snakes) {
        if (snake.hasCrashed())
            continue;
        if (!snake.turns.empty()) {
            snake.heading = snake.turns.front();
            snake.turns.pop_front();
        }
        swimmers.push_back(&snake);
        targets.push_back(snake.head().next(snake.heading));
    }

    // All are judged before any moves, so that no player has the right of way.
    const std::vector<bool> deadly = deadlyCells();
    for (std::size_t index = 0; index < swimmers.size(); ++index) {
        const Cell target = targets[index];
        if (!grid().contains(target) || deadly[grid().indexOf(target)] ||
            std::ranges::count(targets, target) > 1)
            swimmers[index]->crashedAt = m_nextTick;
    }
    if (isDecided()) {
        m_state = State::Crashed;
        return;
    }

    bool isEaten = false;
    for (Snake *snake : swimmers) {
        if (snake->hasCrashed())
            continue;
        snake->body.push_back(snake->head().next(snake->heading));
        if (snake->head() == m_food) {
            isEaten = true;
            ++snake->eaten;
            snake->vacated.reset();
        } else {
            snake->vacated = snake->body.front();
            snake->body.pop_front();
        }
    }
    if (isEaten)
        placeFood();
}

std::vector<bool> Arena::deadlyCells() const
{
    // A tail is out of the way in time, unless its snake is about to grow.
    std::vector<bool> deadly = takenCells();
    for (const Snake &snake : m_snakes) {
        if (!snake.hasCrashed() && snake.head().next(snake.heading) != m_food)
            deadly[grid().indexOf(snake.body.front())] = false;
    }
    return deadly;
}

bool Arena::isDecided() const
{
    int swimming = 0;
    int people = 0;
    for (int player = 0; player < m_options.players; ++player) {
        if (!m_snakes[player].hasCrashed()) {
            ++swimming;
            people += m_options.computers[player] ? 0 : 1;
        }
    }
    // Nobody is kept waiting for the computer to finish with itself.
    return swimming < std::min(m_options.players, 2) || (people == 0 && m_options.people() > 0);
}

void Arena::placeFood()
{
    const std::vector<bool> taken = takenCells();
    if (std::ranges::count(taken, false) == 0) {
        m_food.reset();
        m_state = State::Full;
        return;
    }
    // Each fish has draws of its own, so a seed gives everyone the same fish, bar any under a
    // snake.
    Random spots(m_random.next());
    int index = spots.below(grid().area());
    while (taken[index])
        index = spots.below(grid().area());
    m_food = grid().cellAt(index);
}

} // namespace fowl::snake

#include "simulation/lottery.h"

#include <utility>

namespace fowl {

Pick Lottery::pick(const Game &game)
{
    const Question &question = game.question();
    if (question.ability == Ability::Vote) {
        if (std::exchange(m_lotRound, game.round()) != game.round())
            m_lot = m_random.among(question.targets);
        return {m_lot};
    }

    const SeatSet flock = game.birds().on(Side::Ducks);
    const SeatSet prey = question.targets - flock;
    const bool kills = question.ability == Ability::Kill && flock.contains(*question.seat) &&
                       !prey.empty() && std::exchange(m_killRound, game.round()) != game.round();
    return kills ? Pick{m_random.among(prey)} : Pick{};
}

} // namespace fowl

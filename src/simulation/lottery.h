#pragma once

#include "core/game.h"
#include "model/random.h"

namespace fowl {

/// The textbook model, whose exact odds are known: each night the ducks kill one random bird that
/// is no duck, no other ability is used, and everyone votes for one living bird drawn by lot.
class Lottery
{
public:
    explicit Lottery(std::uint64_t seed) : m_random(seed) {}

    /// The pending question must ask a seat for an ability.
    Pick pick(const Game &game);

private:
    Random m_random;
    int m_killRound = 0;
    int m_lotRound = 0;
    Seat m_lot = 0;
};

} // namespace fowl

#include "core/victory.h"

namespace fowl {

std::optional<GameEnded> findEnding(const BirdList &birds, std::optional<Seat> justExiled,
                                    bool choresAreDone)
{
    std::optional<Role> winner;
    for (const Seat seat : birds.all()) {
        const Bird &bird = birds[seat];
        const bool outranks = !winner || factsOf(bird.role()).winOrder < factsOf(*winner).winOrder;
        if (outranks && bird.hasWon(birds, justExiled))
            winner = bird.role();
    }
    if (winner)
        return GameEnded{teamOf(*winner)};
    if (choresAreDone)
        return GameEnded{geese, true};
    if (birds.living().empty())
        return GameEnded{};
    return std::nullopt;
}

GameEnded closeCase(const BirdList &birds, std::optional<Seat> exiled)
{
    if (exiled && birds.on(Side::Ducks).contains(*exiled))
        return {geese};
    return findEnding(birds, exiled).value_or(GameEnded{ducks});
}

} // namespace fowl

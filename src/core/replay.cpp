#include "core/replay.h"

#include "core/setup_check.h"

namespace fowl {

std::unique_ptr<Game> replay(const GameRecord &record)
{
    if (findProblem(record.setup()))
        return nullptr;
    auto game = std::make_unique<Game>(record.setup());
    for (const Action &action : record.actions) {
        if (game->apply(action).refusal)
            return nullptr;
    }
    return game;
}

} // namespace fowl

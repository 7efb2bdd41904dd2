#include "core/replay.h"

#include "core/setup_check.h"

namespace fowl {

std::unique_ptr<Game> replay(const GameRecord &record, std::optional<RefusedAction> *refused)
{
    if (findProblem(record.setup()))
        return nullptr;
    auto game = std::make_unique<Game>(record.setup());
    for (std::size_t index = 0; index < record.actions.size(); ++index) {
        if (const auto refusal = game->apply(record.actions[index]).refusal) {
            if (refused)
                *refused = RefusedAction{index, *refusal};
            return nullptr;
        }
    }
    return game;
}

} // namespace fowl

#pragma once

#include "core/game.h"
#include "model/record.h"

#include <memory>

namespace fowl {

/// Plays a record's actions again. Null if the rules refuse its setup or any of them. If it
/// is an action that they refuse, `refused` is told which.
std::unique_ptr<Game> replay(const GameRecord &record,
                             std::optional<RefusedAction> *refused = nullptr);

} // namespace fowl

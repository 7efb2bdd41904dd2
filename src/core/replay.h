#pragma once

#include "core/game.h"
#include "model/record.h"

#include <memory>

namespace fowl {

/// Plays a record's actions again. Null if the rules refuse its setup or any of them.
std::unique_ptr<Game> replay(const GameRecord &record);

} // namespace fowl

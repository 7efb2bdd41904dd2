#pragma once

#include "core/game.h"
#include "model/record.h"

#include <QString>

#include <memory>

namespace fowl {

struct ReplayedGame {
    GameRecord record;
    std::unique_ptr<Game> game;
};

/// Reads a saved game and plays it again. Throws ConsoleError, which names the file.
ReplayedGame replayFile(const QString &path);

} // namespace fowl

#include "console/game_reader.h"

#include "console/dialogue.h"
#include "core/replay.h"
#include "storage/game_file.h"

namespace fowl {

ReplayedGame replayFile(const QString &path)
try {
    ReplayedGame replayed{readGame(path)};
    std::optional<RefusedAction> refused;
    replayed.game = replay(replayed.record, &refused);
    if (!replayed.game)
        throw illegalGame(refused);
    return replayed;
} catch (const FileError &error) {
    throw ConsoleError(path + ": " + error.explanation());
}

} // namespace fowl

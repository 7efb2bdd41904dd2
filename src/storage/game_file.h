#pragma once

#include "model/record.h"
#include "storage/json_file.h"

#include <QString>

namespace fowl {

// The format is in docs/maintainers/saved-files.md. The readers throw FileError; whether the
// actions are legal is for the caller to find out, by replaying them.

QByteArray serializeGame(const GameRecord &record);
GameRecord parseGame(const QByteArray &bytes);

GameRecord readGame(const QString &path);
bool writeGame(const QString &path, const GameRecord &record);

/// The error for a record that does not replay. With no action at fault, its deal is.
FileError illegalGame(const std::optional<RefusedAction> &refused);

} // namespace fowl

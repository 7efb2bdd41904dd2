#pragma once

#include <QLockFile>
#include <QString>

#include <memory>

namespace fowl {

/// Null if a running program holds the lock. Where no lock can be made, as in a read-only folder,
/// nobody can write either, so there is nothing to guard.
std::unique_ptr<QLockFile> lockGame(const QString &path);

/// Whether a running program holds the lock. It changes nothing on the disk.
bool isGameLocked(const QString &path);

} // namespace fowl

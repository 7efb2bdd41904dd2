#pragma once

#include <QStringList>

namespace fowl {

// The file names of unfinished games, the one played last first. No clock decides this order.

/// Empty if the file is missing or unusable: it only sorts games, and holds nothing of them.
QStringList readRecent(const QString &path);
bool writeRecent(const QString &path, const QStringList &names);

} // namespace fowl

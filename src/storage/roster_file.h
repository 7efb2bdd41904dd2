#pragma once

#include "model/roster.h"

#include <QString>

namespace fowl {

/// Throws FileError.
Roster readRoster(const QString &path);
bool writeRoster(const QString &path, const Roster &roster);

} // namespace fowl

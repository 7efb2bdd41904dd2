#pragma once

#include "console/dialogue.h"

namespace fowl {

/// Prints the recap of a saved game. Throws ConsoleError, with nothing printed, if the file cannot
/// be used or its game is not over.
void printRecap(Dialogue &dialogue, const QString &path);

} // namespace fowl

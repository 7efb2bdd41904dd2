#pragma once

#include "console/dialogue.h"

namespace fowl {

/// The program's own standard input, output and error, set up to carry UTF-8 unchanged. Call it
/// once, before anything is printed.
Streams standardStreams();

} // namespace fowl

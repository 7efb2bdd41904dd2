#pragma once

#include "console/dialogue.h"

namespace fowl {

/// The program's own standard input, output and error, set up to carry UTF-8 unchanged.
Streams standardStreams();

} // namespace fowl

#include "standard_streams.h"

#include <iostream>

#include <unistd.h>

namespace fowl {

Streams standardStreams()
{
    std::ios::sync_with_stdio(false);
    return {std::cin,
            std::cout,
            std::cerr,
            isatty(STDIN_FILENO) != 0,
            isatty(STDOUT_FILENO) != 0,
            isatty(STDERR_FILENO) != 0};
}

} // namespace fowl

#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

// What each fuzz target defines, for libFuzzer or replay_main.cpp to call.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv);
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);
// NOLINTEND(readability-identifier-naming)

namespace fowl::test {

/// Unlike assert, this holds in every build type.
inline void require(bool holds, const char *promise)
{
    if (holds)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

} // namespace fowl::test

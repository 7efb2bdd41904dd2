#pragma once

#include <cstdint>
#include <functional>

namespace fowl {

/// Yields fresh random bits: the system's in the program, seeded ones in tests.
using Entropy = std::function<std::uint64_t()>;

} // namespace fowl

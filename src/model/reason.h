#pragma once

#include "model/statement.h"

#include <array>

namespace fowl {

enum class Reason : std::uint8_t { None };

/// As files have them, in the order of the values.
inline constexpr std::array reasonKeys{"none"};

} // namespace fowl

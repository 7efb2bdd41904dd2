#pragma once

#include <cstdint>
#include <string_view>

namespace fowl {

/// An old dweller of the pond, who is no player and dies in place of one in a gentle night.
enum class Elder : std::uint8_t { Heron, Turtle };

/// Whom that round's night takes, if it is gentle.
constexpr Elder elderOf(int round)
{
    return round <= 1 ? Elder::Heron : Elder::Turtle;
}

/// Names the elder in art.
constexpr std::string_view keyOf(Elder elder)
{
    return elder == Elder::Heron ? "heron" : "turtle";
}

} // namespace fowl

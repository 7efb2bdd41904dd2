#pragma once

#include "model/character.h"

#include <cstddef>

namespace fowl::bot {

/// How a character makes up its mind. It has no bearing on what a bot knows.
struct Temper {
    float haste;   ///< How early in the day it tends to speak, from 0 to 1.
    float heed;    ///< How much an argument weighs with it, where 1 is usual.
    float pliancy; ///< How much the crowd does once it has spoken against it, from 0 to 1.
};

constexpr Temper temperOf(Character character)
{
    constexpr std::array<Temper, allCharacters.size()> tempers{{
        {1.0F, 0.7F, 0.0F}, // Hothead
        {0.3F, 1.3F, 0.1F}, // Scholar
        {0.1F, 1.1F, 1.0F}, // Worrier
        {0.7F, 0.9F, 0.1F}, // Joker
        {0.0F, 0.9F, 0.0F}, // Elder
        {0.6F, 1.2F, 1.0F}, // Rookie
    }};
    return tempers[static_cast<std::size_t>(character)];
}

} // namespace fowl::bot

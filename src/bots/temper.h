#pragma once

#include "model/character.h"

#include <cstddef>

namespace fowl::bot {

/// How a character behaves in the talk. It has no bearing on what a bot believes.
struct Temper {
    float haste;      ///< How early in the day it tends to speak, from 0 to 1.
    int stubbornness; ///< For so many lines, only real evidence changes its mind.
    float curiosity;  ///< The chance that it asks a quiet bird for its role.
    int chorus;       ///< It adds its voice until so many birds agree.
};

constexpr Temper temperOf(Character character)
{
    constexpr std::array<Temper, allCharacters.size()> tempers{{
        {1.0F, 10, 0.2F, 5}, // Hothead
        {0.3F, 6, 0.6F, 3},  // Scholar
        {0.1F, 4, 0.2F, 3},  // Worrier
        {0.7F, 6, 0.4F, 4},  // Joker
        {0.0F, 8, 0.4F, 3},  // Elder
        {0.6F, 4, 0.7F, 4},  // Rookie
    }};
    return tempers[static_cast<std::size_t>(character)];
}

} // namespace fowl::bot

#pragma once

#include "model/character.h"

#include <cstddef>

namespace fowl::bot {

/// How a character behaves in the talk. It has no bearing on what a bot believes.
struct Temper {
    float haste;        ///< How early in the day it tends to speak, from 0 to 1.
    float stubbornness; ///< What a better case must be worth before it changes its mind.
    float curiosity;    ///< The chance that it asks a quiet bird for its role.
    int chorus;         ///< It adds its voice until so many birds agree.
};

constexpr Temper temperOf(Character character)
{
    constexpr std::array<Temper, allCharacters.size()> tempers{{
        {1.0F, 0.10F, 0.2F, 5}, // Hothead
        {0.3F, 0.06F, 0.6F, 3}, // Scholar
        {0.1F, 0.03F, 0.2F, 3}, // Worrier
        {0.7F, 0.06F, 0.4F, 4}, // Joker
        {0.0F, 0.09F, 0.4F, 3}, // Elder
        {0.6F, 0.03F, 0.7F, 4}, // Rookie
    }};
    return tempers[static_cast<std::size_t>(character)];
}

} // namespace fowl::bot

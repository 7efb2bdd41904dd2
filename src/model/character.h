#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fowl {

/// Who a bot is at the table. It gives the bot a temper, and its lines a voice.
enum class Character : std::uint8_t { Hothead, Scholar, Worrier, Joker, Elder, Rookie };

inline constexpr std::array allCharacters{Character::Hothead, Character::Scholar,
                                          Character::Worrier, Character::Joker,
                                          Character::Elder,   Character::Rookie};

/// A bot's character follows from its name in UTF-8, so it is the same in every game and need not
/// be stored.
constexpr Character characterOf(std::string_view name)
{
    // The seed is one that gives the first six stock names six characters, in either language.
    std::uint32_t hash = 11956;
    for (const char byte : name)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return allCharacters[(hash >> 16U) % allCharacters.size()];
}

} // namespace fowl

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fowl {

/// The keys of a Hangul syllable on the two-set layout, each written as its jamo.
struct SyllableKeys {
    static std::optional<SyllableKeys> of(char16_t character);

    std::u16string_view lead;
    std::u16string_view vowel; ///< Two keys for a vowel such as ㅘ.
    std::u16string_view tail;  ///< None, one, or two for a tail such as ㄺ.
};

/// The keys that type a text: 과 is ㄱㅗㅏ. Shift is not a key, and what is not Hangul is its own.
std::u16string keysOf(std::u16string_view text);

/// How far into a word the typing has come.
struct TypedPart {
    int characters = 0; ///< Those that are complete.
    int keys = 0;       ///< Of the next character.

    bool operator==(const TypedPart &) const = default;
};

/// Compares by key, so that 핟 is a start of 하다. Empty if the text is no start of the word.
std::optional<TypedPart> typedPartOf(std::u16string_view word, std::u16string_view typed);

} // namespace fowl

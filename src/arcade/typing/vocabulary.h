#pragma once

#include <string>
#include <vector>

namespace fowl {

/// The words that can fall, in NFC. Neither list is empty.
struct Vocabulary {
    using Words = std::vector<std::u16string>;

    /// Makes the fifth of the words that take the most keys the hard ones. A single word is both.
    static Vocabulary sortedByEffort(Words words);

    /// For each of the keys, the words that have most of it. If no word has any, all of them.
    Vocabulary drillFor(std::u16string_view keys) const;

    /// Whether most words have Hangul, so that speed is told in keys a minute.
    bool isKorean() const;

    Words easy;
    Words hard;
};

} // namespace fowl

#pragma once

#include <string>
#include <vector>

namespace fowl {

/// The words that can fall, in NFC. Neither list is empty.
struct Vocabulary {
    using Words = std::vector<std::u16string>;

    /// Makes the fifth of the words that take the most keys the hard ones. A single word is both.
    static Vocabulary sortedByEffort(Words words);

    /// Whether most words have Hangul, so that speed is told in keys a minute.
    bool isKorean() const;

    Words easy;
    Words hard;
};

} // namespace fowl

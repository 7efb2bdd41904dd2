#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fowl {

/// How often a key was due, and how often another came in its place.
struct KeyRecord {
    char16_t key = 0;
    int tries = 0;
    int slips = 0;

    bool operator==(const KeyRecord &) const = default;
};

/// Measures speed and accuracy, in keys of the two-set layout.
class TypingMeter
{
public:
    /// The box now reads this. A new key is right if the text up to it starts one of the targets.
    void watch(std::u16string_view text, const std::vector<std::u16string_view> &targets);
    /// The box has been emptied.
    void startOver() { m_countedKeys.clear(); }
    /// Only the words that score count towards the speed.
    void credit(std::u16string_view word);

    /// 타수.
    int keysPerMinute(std::chrono::milliseconds time) const;
    /// At five characters a word.
    int wordsPerMinute(std::chrono::milliseconds time) const;
    /// In whole percent, rounded down. Empty before the first key.
    std::optional<int> accuracy() const;
    /// Of the keys that were missed, the worst first. A wrong first key counts against none, since
    /// nobody knows which word was meant.
    std::vector<KeyRecord> weakestKeys(std::size_t most) const;

private:
    void note(char16_t key, bool isSlip);

    std::map<char16_t, KeyRecord> m_keys;
    std::u16string m_countedKeys;
    int m_rightKeys = 0;
    int m_allKeys = 0;
    int m_creditedKeys = 0;
    int m_creditedCharacters = 0;
};

} // namespace fowl

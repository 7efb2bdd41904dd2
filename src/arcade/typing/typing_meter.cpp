#include "arcade/typing/typing_meter.h"

#include "arcade/typing/keystrokes.h"

#include <algorithm>
#include <cmath>

namespace fowl {

namespace {

int sharedStart(std::u16string_view one, std::u16string_view other)
{
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

int perMinute(double amount, std::chrono::milliseconds time)
{
    const double minutes = std::chrono::duration<double, std::ratio<60>>(time).count();
    return minutes > 0 ? static_cast<int>(std::lround(amount / minutes)) : 0;
}

} // namespace

void TypingMeter::watch(std::u16string_view text, const std::vector<std::u16string_view> &targets)
{
    // An input method takes a syllable away and puts it back as it commits, which is no typing.
    const std::u16string keys = keysOf(text);
    if (m_countedKeys.starts_with(keys))
        return;

    const int old = sharedStart(keys, m_countedKeys);
    int matched = 0;
    std::u16string meant;
    for (const std::u16string_view target : targets) {
        std::u16string targetKeys = keysOf(target);
        if (const int shared = sharedStart(keys, targetKeys); shared > matched) {
            matched = shared;
            meant = std::move(targetKeys);
        }
    }
    for (int index = old; index < matched; ++index)
        note(keys[index], false);
    // Only the key that first goes astray is a slip. Those after it had no chance.
    if (matched >= old && matched < std::min(std::ssize(keys), std::ssize(meant)))
        note(meant[matched], true);

    m_rightKeys += std::max(matched - old, 0);
    m_allKeys += static_cast<int>(keys.size()) - old;
    m_countedKeys = keys;
}

void TypingMeter::credit(std::u16string_view word)
{
    m_creditedKeys += static_cast<int>(keysOf(word).size());
    m_creditedCharacters += static_cast<int>(word.size());
}

int TypingMeter::keysPerMinute(std::chrono::milliseconds time) const
{
    return perMinute(m_creditedKeys, time);
}

int TypingMeter::wordsPerMinute(std::chrono::milliseconds time) const
{
    return perMinute(m_creditedCharacters / 5.0, time);
}

std::optional<int> TypingMeter::accuracy() const
{
    if (m_allKeys == 0)
        return std::nullopt;
    return 100 * m_rightKeys / m_allKeys;
}

std::vector<KeyRecord> TypingMeter::weakestKeys(std::size_t most) const
{
    // Two tries are added, so that one slip in one try does not outrank five in eight.
    std::multimap<double, KeyRecord, std::greater<>> byWeakness;
    for (const auto &[key, record] : m_keys) {
        if (record.slips > 0)
            byWeakness.emplace(record.slips / (record.tries + 2.0), record);
    }
    std::vector<KeyRecord> weakest;
    for (const auto &[weakness, record] : byWeakness) {
        if (weakest.size() < most)
            weakest.push_back(record);
    }
    return weakest;
}

void TypingMeter::note(char16_t key, bool isSlip)
{
    KeyRecord &record = m_keys[key];
    record.key = key;
    ++record.tries;
    record.slips += isSlip ? 1 : 0;
}

} // namespace fowl

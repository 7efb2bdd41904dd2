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
    int right = old;
    for (const std::u16string_view target : targets)
        right = std::max(right, sharedStart(keys, keysOf(target)));
    m_rightKeys += right - old;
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

} // namespace fowl

#include "arcade/typing/vocabulary.h"

#include "arcade/typing/keystrokes.h"

#include <algorithm>
#include <map>
#include <set>

namespace fowl {

Vocabulary Vocabulary::sortedByEffort(Words words)
{
    if (words.size() == 1)
        return {words, words};
    std::multimap<std::size_t, std::u16string> byKeys;
    for (std::u16string &word : words) {
        const std::size_t keys = keysOf(word).size();
        byKeys.emplace(keys, std::move(word));
    }

    const std::size_t easyCount = byKeys.size() * 4 / 5;
    Vocabulary sorted;
    for (auto &[keys, word] : byKeys)
        (sorted.easy.size() < easyCount ? sorted.easy : sorted.hard).push_back(std::move(word));
    return sorted;
}

Vocabulary Vocabulary::drillFor(std::u16string_view keys) const
{
    constexpr int wordsPerKey = 8;
    std::set<std::u16string> all(easy.begin(), easy.end());
    all.insert(hard.begin(), hard.end());

    std::set<std::u16string> chosen;
    for (const char16_t key : keys) {
        std::multimap<double, std::u16string, std::greater<>> byShare;
        for (const std::u16string &word : all) {
            const std::u16string typed = keysOf(word);
            if (const auto count = static_cast<double>(std::ranges::count(typed, key)); count > 0)
                byShare.emplace(count / static_cast<double>(typed.size()), word);
        }
        int taken = 0;
        for (auto best = byShare.begin(); best != byShare.end() && taken++ < wordsPerKey; ++best)
            chosen.insert(best->second);
    }
    return chosen.empty() ? *this : sortedByEffort({chosen.begin(), chosen.end()});
}

bool Vocabulary::isKorean() const
{
    const auto hasHangul = [](const std::u16string &word) {
        return std::ranges::any_of(word,
                                   [](char16_t c) { return SyllableKeys::of(c).has_value(); });
    };
    const auto korean =
        std::ranges::count_if(easy, hasHangul) + std::ranges::count_if(hard, hasHangul);
    return 2 * korean > std::ssize(easy) + std::ssize(hard);
}

} // namespace fowl

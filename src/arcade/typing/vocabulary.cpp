#include "arcade/typing/vocabulary.h"

#include "arcade/typing/keystrokes.h"

#include <algorithm>
#include <map>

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

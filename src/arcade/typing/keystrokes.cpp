#include "arcade/typing/keystrokes.h"

#include <array>

namespace fowl {

namespace {

// In Unicode's order, from which a syllable's code is calculated.
constexpr std::u16string_view leadKeys = u"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr std::array<std::u16string_view, 21> vowelKeys{
    u"ㅏ",   u"ㅐ", u"ㅑ", u"ㅒ",   u"ㅓ",   u"ㅔ",   u"ㅕ", u"ㅖ", u"ㅗ",   u"ㅗㅏ", u"ㅗㅐ",
    u"ㅗㅣ", u"ㅛ", u"ㅜ", u"ㅜㅓ", u"ㅜㅔ", u"ㅜㅣ", u"ㅠ", u"ㅡ", u"ㅡㅣ", u"ㅣ"};
constexpr std::array<std::u16string_view, 28> tailKeys{
    u"",     u"ㄱ",   u"ㄲ",   u"ㄱㅅ", u"ㄴ",   u"ㄴㅈ", u"ㄴㅎ", u"ㄷ", u"ㄹ",   u"ㄹㄱ",
    u"ㄹㅁ", u"ㄹㅂ", u"ㄹㅅ", u"ㄹㅌ", u"ㄹㅍ", u"ㄹㅎ", u"ㅁ",   u"ㅂ", u"ㅂㅅ", u"ㅅ",
    u"ㅆ",   u"ㅇ",   u"ㅈ",   u"ㅊ",   u"ㅋ",   u"ㅌ",   u"ㅍ",   u"ㅎ"};
/// The tails as they are written when they stand alone.
constexpr std::u16string_view loneTails = u"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

std::u16string keysOfCharacter(char16_t character)
{
    if (const auto syllable = SyllableKeys::of(character))
        return std::u16string(syllable->lead).append(syllable->vowel).append(syllable->tail);
    if (character >= u'ㅏ' && character <= u'ㅣ')
        return std::u16string(vowelKeys[character - u'ㅏ']);
    if (const std::size_t tail = loneTails.find(character); tail != std::u16string_view::npos)
        return std::u16string(tailKeys[tail + 1]);

    // Some input methods show a first consonant in its conjoining form.
    constexpr char16_t firstLead = 0x1100;
    if (character >= firstLead && character < firstLead + leadKeys.size())
        return {leadKeys[character - firstLead]};
    return {character};
}

} // namespace

std::optional<SyllableKeys> SyllableKeys::of(char16_t character)
{
    if (character < u'가' || character > u'힣')
        return std::nullopt;
    const std::size_t code = character - u'가';
    const std::size_t open = code / tailKeys.size();
    return SyllableKeys{leadKeys.substr(open / vowelKeys.size(), 1),
                        vowelKeys[open % vowelKeys.size()], tailKeys[code % tailKeys.size()]};
}

std::u16string keysOf(std::u16string_view text)
{
    std::u16string keys;
    for (const char16_t character : text)
        keys += keysOfCharacter(character);
    return keys;
}

std::optional<TypedPart> typedPartOf(std::u16string_view word, std::u16string_view typed)
{
    const std::u16string keys = keysOf(typed);
    if (!keysOf(word).starts_with(keys))
        return std::nullopt;
    TypedPart part{.keys = static_cast<int>(keys.size())};
    for (const char16_t character : word) {
        const auto needed = static_cast<int>(keysOfCharacter(character).size());
        if (part.keys < needed)
            break;
        part.keys -= needed;
        ++part.characters;
    }
    return part;
}

} // namespace fowl

#include "arcade/typing/rain_game.h"

#include "arcade/typing/keystrokes.h"

#include <algorithm>
#include <cmath>

namespace fowl {

RainGame::RainGame(RainMode mode, Vocabulary vocabulary, Ruler ruler, Random random)
    : m_mode(mode), m_vocabulary(std::move(vocabulary)), m_ruler(std::move(ruler)),
      m_random(random), m_nextWord(pace().betweenWords)
{
    addWord();
}

std::vector<RainWord> RainGame::advance(std::chrono::milliseconds elapsed)
{
    std::vector<RainWord> landed;
    for (const auto end = m_time + elapsed; m_time < end && !isOver();) {
        const Pace now = pace();
        ++m_time;
        fall(now.pixelsPerSecond / 1000, landed);
        if (m_time < m_nextWord || isOver())
            continue;
        m_nextWord += now.betweenWords;
        if (m_words.size() < now.mostWords)
            addWord();
    }
    return landed;
}

void RainGame::type(std::u16string_view text)
{
    if (isOver())
        return;
    std::vector<std::u16string_view> targets;
    targets.reserve(m_words.size() + 1);
    for (const RainWord &word : m_words)
        targets.emplace_back(word.text);
    // To go on with a word that has just landed is no slip of the fingers.
    if (!m_missed.empty())
        targets.emplace_back(m_missed.back());
    m_meter.watch(text, targets);
}

std::optional<RainWord> RainGame::submit(std::u16string_view text)
{
    type(text);
    m_meter.startOver();
    const auto lowest = std::ranges::max_element(
        m_words, {}, [text](const RainWord &word) { return word.text == text ? word.top : -1; });
    if (isOver() || lowest == m_words.end() || lowest->text != text)
        return std::nullopt;

    RainWord word = std::move(*lowest);
    m_words.erase(lowest);
    m_score += word.points();
    ++m_caught;
    m_meter.credit(word.text);
    return word;
}

bool RainGame::isOver() const
{
    return (m_mode == RainMode::Classic ? secondsLeft() : lives()) == 0;
}

bool RainGame::startsAWord(std::u16string_view text) const
{
    return std::ranges::any_of(
        m_words, [text](const RainWord &word) { return typedPartOf(word.text, text).has_value(); });
}

int RainGame::secondsLeft() const
{
    const auto gone = m_time / std::chrono::seconds(1) + penaltySeconds * std::ssize(m_missed);
    return std::max(0, classicSeconds - static_cast<int>(gone));
}

int RainGame::lives() const
{
    return std::max(0, survivalLives - static_cast<int>(m_missed.size()));
}

int RainGame::level() const
{
    return m_mode == RainMode::Classic ? 1 : 1 + static_cast<int>(m_time / levelTime);
}

RainGame::Pace RainGame::pace() const
{
    constexpr double normalSpeed = 30;
    if (m_mode == RainMode::Classic)
        return {normalSpeed, std::chrono::seconds(1), 6};

    // Neither the speed nor the rate has a ceiling, so every game ends.
    const double haste = 1 + 0.15 * (level() - 1);
    return {normalSpeed * haste, std::chrono::milliseconds(std::lround(std::ceil(2000 / haste))),
            12};
}

void RainGame::fall(double pixels, std::vector<RainWord> &landed)
{
    for (auto word = m_words.begin(); word != m_words.end();) {
        const bool rushes = word->isHard && word->top + wordHeight / 2.0 < fieldHeight / 2.0;
        word->top += rushes ? 1.5 * pixels : pixels;
        if (word->top + wordHeight < waterLine) {
            ++word;
            continue;
        }
        m_missed.push_back(word->text);
        landed.push_back(std::move(*word));
        word = m_words.erase(word);
    }
}

RainWord RainGame::drawWord(bool isHard)
{
    RainWord word{.id = m_nextId, .isHard = isHard, .top = barHeight};
    const Vocabulary::Words &choice = word.isHard ? m_vocabulary.hard : m_vocabulary.easy;
    word.text = choice[m_random.below(static_cast<int>(choice.size()))];
    word.width = m_ruler(word.text);
    word.left = std::floor(m_random.fraction() * (fieldWidth - word.width));
    return word;
}

bool RainGame::crowdsAnother(const RainWord &word) const
{
    // A hard word gains on those below it, so it needs more room.
    const double room = (word.isHard ? 4 : 1.5) * wordHeight;
    return std::ranges::any_of(m_words, [&](const RainWord &other) {
        const bool sharesColumn =
            word.left < other.left + other.width && other.left < word.left + word.width;
        return other.text == word.text || (sharesColumn && other.top - word.top < room);
    });
}

void RainGame::addWord()
{
    RainWord word = drawWord(m_random.below(5) == 0);
    // Classic lets words overlap and repeat. Survival tries not to.
    for (int tries = 0; m_mode == RainMode::Survival && tries < 20 && crowdsAnother(word); ++tries)
        word = drawWord(word.isHard);
    m_words.push_back(std::move(word));
    ++m_nextId;
}

} // namespace fowl

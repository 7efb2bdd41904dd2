#include "arcade/typing/rain_game.h"

#include "arcade/typing/keystrokes.h"
#include "arcade/typing/rain_room.h"

#include <algorithm>
#include <cmath>

namespace fowl {

RainGame::RainGame(RainMode mode, Vocabulary vocabulary, Ruler ruler, Random random)
    : m_mode(mode), m_vocabulary(std::move(vocabulary)), m_ruler(std::move(ruler)),
      m_random(random), m_nextWord(pace().betweenWords)
{
    drawNext();
    addWord();
    topUp();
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
    m_score += word.points;
    ++m_caught;
    m_meter.credit(word.text);
    topUp();
    return word;
}

bool RainGame::isOver() const
{
    return (m_mode == RainMode::Survival ? lives() : secondsLeft()) == 0;
}

bool RainGame::startsAWord(std::u16string_view text) const
{
    return std::ranges::any_of(
        m_words, [text](const RainWord &word) { return typedPartOf(word.text, text).has_value(); });
}

int RainGame::secondsLeft() const
{
    const auto played = static_cast<int>(m_time / std::chrono::seconds(1));
    if (keepsUp())
        return (m_mode == RainMode::Sprint ? sprintSeconds : drillSeconds) - played;
    const int lost = penaltySeconds * static_cast<int>(m_missed.size());
    return std::max(0, classicSeconds - played - lost);
}

int RainGame::lives() const
{
    return std::max(0, survivalLives - static_cast<int>(m_missed.size()));
}

int RainGame::level() const
{
    return m_mode == RainMode::Survival ? 1 + static_cast<int>(m_time / levelTime) : 1;
}

RainGame::Pace RainGame::pace() const
{
    constexpr double normalSpeed = 30;
    if (m_mode == RainMode::Classic)
        return {normalSpeed, std::chrono::seconds(1), 6};
    if (keepsUp())
        return {normalSpeed, std::chrono::milliseconds(100), 5};

    // Neither the speed nor the rate has a ceiling, so every game ends.
    const double haste = 1 + 0.15 * (level() - 1);
    return {normalSpeed * haste, std::chrono::milliseconds(std::lround(std::ceil(2000 / haste))),
            12};
}

void RainGame::fall(double pixels, std::vector<RainWord> &landed)
{
    for (auto word = m_words.begin(); word != m_words.end();) {
        word->top = topAfter(*word, pixels);
        if (word->top + wordHeight < waterLine) {
            ++word;
            continue;
        }
        m_missed.push_back(word->text);
        landed.push_back(std::move(*word));
        word = m_words.erase(word);
    }
}

std::u16string RainGame::drawText(bool isHard)
{
    // Classic may repeat a word at any time. The others deal the whole list first.
    Vocabulary::Words &left = isHard ? m_undealt.hard : m_undealt.easy;
    if (left.empty())
        left = isHard ? m_vocabulary.hard : m_vocabulary.easy;
    std::swap(left[m_random.below(static_cast<int>(left.size()))], left.back());
    std::u16string text = left.back();
    if (m_mode != RainMode::Classic)
        left.pop_back();
    return text;
}

void RainGame::drawNext()
{
    m_coming = {.id = m_nextId++, .isHard = m_random.below(5) == 0, .top = barHeight};
    m_coming.text = drawText(m_coming.isHard);
    m_coming.width = m_ruler(m_coming.text);
    const int plainPoints = m_coming.isHard ? 15 : 10;
    m_coming.points = keepsUp() ? static_cast<int>(keysOf(m_coming.text).size()) : plainPoints;
    m_comingPlace = m_random.fraction();
}

bool RainGame::addWord()
{
    std::optional<double> left = placeFor(m_coming, m_words, Clearance::AllTheWay, m_comingPlace);
    if (!left && keepsUp())
        return false;
    if (!left)
        left = placeFor(m_coming, m_words, Clearance::AtFirst, m_comingPlace);
    m_coming.left = left.value_or(std::floor(m_comingPlace * (fieldWidth - m_coming.width)));
    m_words.push_back(m_coming);
    drawNext();
    return true;
}

void RainGame::topUp()
{
    for (bool hasRoom = keepsUp(); hasRoom && m_words.size() < pace().mostWords;)
        hasRoom = addWord();
}

} // namespace fowl

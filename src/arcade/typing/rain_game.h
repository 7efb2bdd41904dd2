#pragma once

#include "arcade/typing/typing_meter.h"
#include "arcade/typing/vocabulary.h"
#include "model/random.h"

#include <functional>

namespace fowl {

enum class RainMode : std::uint8_t { Classic, Survival };

struct RainWord {
    int points() const { return isHard ? 15 : 10; }

    int id = 0; ///< Counts up from 0 through a game.
    std::u16string text;
    bool isHard = false;
    double left = 0;
    double top = 0;
    double width = 0;
};

/// The rules of Word Rain. Lengths are pixels of the field.
class RainGame
{
public:
    static constexpr int fieldWidth = 800;
    static constexpr int fieldHeight = 600;
    static constexpr int barHeight = 56;
    static constexpr int waterLine = 528;
    static constexpr int wordHeight = 40;

    static constexpr int classicSeconds = 30;
    static constexpr int penaltySeconds = 3;
    static constexpr int survivalLives = 5;
    static constexpr std::chrono::seconds levelTime{10};

    /// How wide a word is drawn, which is at most the field's width.
    using Ruler = std::function<double(std::u16string_view)>;

    /// The first word is there at once.
    RainGame(RainMode mode, Vocabulary vocabulary, Ruler ruler, Random random);

    /// Returns the words that reached the line. How the time is cut into steps makes no difference.
    std::vector<RainWord> advance(std::chrono::milliseconds elapsed);
    /// The input box has changed.
    void type(std::u16string_view text);
    /// Enter. Returns the word that scored.
    std::optional<RainWord> submit(std::u16string_view text);

    RainMode mode() const { return m_mode; }
    bool isOver() const;
    /// Oldest first.
    const std::vector<RainWord> &words() const { return m_words; }
    /// Whether the text is the start of a word on screen, by key.
    bool startsAWord(std::u16string_view text) const;

    int score() const { return m_score; }
    int secondsLeft() const; ///< In Classic.
    int lives() const;       ///< In Survival.
    int level() const;       ///< From 1. Only Survival has more.
    std::chrono::milliseconds timePlayed() const { return m_time; }
    int caught() const { return m_caught; }
    const Vocabulary::Words &missed() const { return m_missed; }
    const TypingMeter &meter() const { return m_meter; }

private:
    struct Pace {
        double pixelsPerSecond;
        std::chrono::milliseconds betweenWords;
        std::size_t mostWords;
    };

    Pace pace() const;
    void fall(double pixels, std::vector<RainWord> &landed);
    RainWord drawWord(bool isHard);
    bool crowdsAnother(const RainWord &word) const;
    void addWord();

    RainMode m_mode;
    Vocabulary m_vocabulary;
    Ruler m_ruler;
    Random m_random;
    std::chrono::milliseconds m_time{0};
    std::chrono::milliseconds m_nextWord{0};
    std::vector<RainWord> m_words;
    Vocabulary::Words m_missed;
    TypingMeter m_meter;
    int m_nextId = 0;
    int m_score = 0;
    int m_caught = 0;
};

} // namespace fowl

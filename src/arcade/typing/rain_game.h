#pragma once

#include "arcade/typing/typing_meter.h"
#include "arcade/typing/vocabulary.h"
#include "model/random.h"

#include <functional>

namespace fowl {

/// A drill is a short sprint, over words that were picked for their keys.
enum class RainMode : std::uint8_t { Classic, Survival, Sprint, Drill };

struct RainWord {
    int id = 0; ///< Counts up from 0 through a game.
    std::u16string text;
    bool isHard = false;
    double left = 0;
    double top = 0;
    double width = 0;
    int points = 0;
};

/// The rules of Word Rain. Lengths are pixels of the field. One seed gives the same words in the
/// same order, however they are typed.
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
    static constexpr int sprintSeconds = 60;
    static constexpr int drillSeconds = 30;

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
    /// Whether a word that goes is replaced at once, and is worth its keys.
    bool keepsUp() const { return m_mode == RainMode::Sprint || m_mode == RainMode::Drill; }
    bool isOver() const;
    /// Oldest first.
    const std::vector<RainWord> &words() const { return m_words; }
    /// Whether the text is the start of a word on screen, by key.
    bool startsAWord(std::u16string_view text) const;

    int score() const { return m_score; }
    int secondsLeft() const; ///< In every mode but Survival.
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
    std::u16string drawText(bool isHard);
    void drawNext();
    /// False if the word waits for room.
    bool addWord();
    void topUp();

    RainMode m_mode;
    Vocabulary m_vocabulary;
    Ruler m_ruler;
    Random m_random;
    std::chrono::milliseconds m_time{0};
    std::chrono::milliseconds m_nextWord{0};
    Vocabulary m_undealt;
    RainWord m_coming;
    double m_comingPlace = 0; ///< From 0 to 1, across whatever room there is.
    std::vector<RainWord> m_words;
    Vocabulary::Words m_missed;
    TypingMeter m_meter;
    int m_nextId = 0;
    int m_score = 0;
    int m_caught = 0;
};

} // namespace fowl

#pragma once

#include "model/record.h"

#include <QCoreApplication>

#include <span>

namespace fowl {

class BestScores;

/// What a case asks of the player besides winning.
enum class Feat : std::uint8_t { TrueAim, Unsuspected, Survive, Landslide };

/// One rung of the casebook: a table of bots in Party style, and the card that the player gets.
/// All else is dealt afresh each time.
struct Case {
    Q_DECLARE_TR_FUNCTIONS(fowl::Case)

public:
    static constexpr int starsForWinning = 2;
    static constexpr int mostStars = starsForWinning + 1;

    /// From the first to the hardest.
    static std::span<const Case> all();
    /// Null if the party was set up for none.
    static const Case *of(const Party &party);
    /// The first that has not been won, or else the last.
    static const Case &firstOpen(BestScores &scores);
    /// Such as "★★☆".
    static QString drawStars(int stars);

    const char *key; ///< Saved games and scores hold it, so it never changes.
    Role card;
    Deck deck;
    BotLevel level;
    Feat feat;
    const char *titleSource;
    const char *storySource;

    int index() const { return static_cast<int>(this - all().data()); }
    /// With its number.
    QString title() const;
    QString story() const { return tr(storySource); }
    /// A line for each, after its stars, which are hollow if it was missed.
    QString goals(bool hasWon = true, bool hasFeat = true) const;
    Party party(const QString &name) const;

    // The player has the first seat.
    bool isFeatDone(const Revelation &game) const;
    int starsFor(const Revelation &game) const;

    /// Nothing until it has been played to its end.
    std::optional<int> bestStars(BestScores &scores) const;
    void record(BestScores &scores, const Revelation &game) const;

private:
    QString featText() const;
};

} // namespace fowl

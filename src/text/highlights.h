#pragma once

#include "text/recap_text.h"

namespace fowl {

/// A finished game in the few words that one would send to friends.
class Highlights
{
    Q_DECLARE_TR_FUNCTIONS(fowl::Highlights)

public:
    explicit Highlights(const Recap &recap);

    QString headline() const;
    /// The day, and how many played for how long.
    QString byline() const;
    /// The three weightiest things that happened, in their order. The caption is the round.
    QList<RecapLine> turningPoints() const;
    /// For each, its name, its winners, and a bird for each of them.
    QList<RecapLine> awards() const;

private:
    struct Moment {
        int weight = 0; ///< None for what is not worth telling.
        QString sentence;
        std::optional<Seat> subject;
        std::optional<Seat> object;
        int round = 0;
    };

    QList<Moment> momentsOf(int round) const;
    Moment momentOf(const Deed &deed) const;
    Moment momentOfElder(int round) const;
    Moment momentOfAttack(const Deed &deed) const;
    Moment momentOf(const VoteHeld &vote, int round) const;
    /// In the sentence, %1 is the bird and %2 its role, and %3 and %4 are the other's.
    Moment tell(int weight, const QString &sentence, int round, Seat bird,
                std::optional<Seat> other = {}) const;

    Revelation m_game;
    QStringList m_names;
    std::int64_t m_startedAt;
};

} // namespace fowl

#pragma once

#include "widgets/table/moment_page.h"

namespace fowl {

/// The votes that the table may see land one at a time, the exile trembles, and the table learns
/// whether it was a duck.
class VerdictPage final : public MomentPage
{
    Q_OBJECT

public:
    VerdictPage(const Context &context, const Screen &screen);

private:
    struct Vote {
        std::optional<Seat> voter; ///< None if the table sees only counts.
        std::optional<Seat> named;
        std::optional<Seat> countsFor; ///< A falcon's counts for nobody, whomever it names.
    };

    Notice notice() const override;
    Seating seating() const override;

    static QList<Vote> votesOf(const VoteHeld &vote);
    /// A table of people that points has just seen its votes entered, and is spared a recount.
    bool isCountKnown() const
    {
        return table().rules.hasPublicBallots() && !shown().party.hasBots();
    }
    Time castingTime(qsizetype index) const;
    Time outcomeTime() const;
    void landVotes(Seating &seats) const;
    void showOutcome(Seating &seats) const;

    std::vector<Event> m_events; ///< The vote, and what came of it.
    VoteHeld m_vote;
    QList<Vote> m_votes;
};

} // namespace fowl

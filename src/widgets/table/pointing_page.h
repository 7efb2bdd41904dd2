#pragma once

#include "widgets/table/board/fidget.h"
#include "widgets/table/table_page.h"

class QPushButton;

namespace fowl {

class VoterList;

/// The vote by pointing. When the host is ready the page counts the table in. The host then clicks
/// each accused bird, and ticks who pointed at it. A lone voter's click is their ballot.
class PointingPage final : public TablePage
{
    Q_OBJECT

public:
    PointingPage(const Context &context, const Screen &screen);

    bool isPlaying() const override { return m_nextBeat.isSet(); }

private:
    Notice notice() const override;
    Seating seating() const override;
    void refresh() override;
    void refreshExtras() override;
    void leave() override;
    void clickBird(Seat seat, int night) override;

    Notice briefing() const;
    Notice loneVote() const;
    Notice tally() const;

    const Ballots &ballots() const { return shown().ballots; }
    const std::optional<Pick> &accused() const { return shown().focus.pick; }
    bool hasOneVoter() const { return shown().peopleWhoMayVote().size() == 1; }
    bool waitsForHost() const;
    /// Those who must be entered before the count, and have not been.
    SeatSet missing() const;
    /// Those of them whom "Everyone else" stands for.
    SeatSet everyoneElse() const;

    void count(int beat);
    /// With nobody, it is the turn of those who skip.
    void accuse(std::optional<Seat> target);
    /// Enters their ballots against the accused, or takes back those that already are.
    void tick(SeatSet voters);

    Fidget m_fidget;
    Alarm m_nextBeat;
    bool m_hasCounted;
    int m_beat = 0; ///< The number that is up. At 0, the table points.
    VoterList *m_voterList;
    QPushButton *m_restButton;
    QPushButton *m_skipButton;
};

} // namespace fowl

#pragma once

#include "widgets/table/moment_page.h"

class QPushButton;

namespace fowl {

/// The vote by pointing. After a count to three the pond lights each voter in turn, and one click
/// enters that ballot.
class PointingPage final : public MomentPage
{
    Q_OBJECT

public:
    PointingPage(const Context &context, const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
    void refreshExtras() override;

    Notice countdown() const;
    const Ballots &ballots() const { return shown().ballots; }
    /// Those who must be entered before the count, and have not been.
    SeatSet missing() const;
    /// Whose ballot the next click enters.
    std::optional<Seat> litVoter() const;

    void clickBird(Seat seat);
    void light(Seat voter);
    void enter(std::optional<Seat> target);
    void goBack();

    SeatSet m_voters;             ///< The people who must vote.
    SeatSet m_ghosts;             ///< The people who may.
    std::optional<Seat> m_chosen; ///< Lit out of turn, by a click.
    QPushButton *m_skipButton;
    QPushButton *m_backButton;
};

} // namespace fowl

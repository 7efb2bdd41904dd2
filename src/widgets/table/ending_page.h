#pragma once

#include "widgets/table/moment_page.h"

namespace fowl {

/// The finale: the birds are unmasked one by one, a short case replays where the duck
/// really went, and the winners celebrate. It then stays behind the results popup.
class EndingPage final : public MomentPage
{
    Q_OBJECT

public:
    EndingPage(const Context &context, const Screen &screen);

    /// Whatever took the page out of sight is not to be covered by the results.
    void interrupt(Interruption why) override;

private:
    Notice notice() const override;
    Seating seating() const override;

    /// The night that is being replayed, or 0.
    int replayedNight() const;
    Seating replay(int number) const;
    /// Where that night's killer was, and whether it said so.
    QString truthOf(int number) const;

    Time turningTime(qsizetype place) const;
    Time replayTime(int number) const;
    Time cheeringTime() const;

    std::vector<Role> m_roles;
    QList<Seat> m_order; ///< The geese first, so that the ducks are left to be guessed.
    SeatSet m_winners;
    QList<Seating> m_replays; ///< By night. Only a short case has them.
};

} // namespace fowl

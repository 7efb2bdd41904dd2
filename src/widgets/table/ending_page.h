#pragma once

#include "widgets/table/moment_page.h"

namespace fowl {

/// The finale: the birds are unmasked one by one, and the winners celebrate. It then stays behind
/// the results popup.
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
    void paintEvent(QPaintEvent *event) override;

    Time turningTime(qsizetype place) const;
    Time cheeringTime() const;

    std::vector<Role> m_roles;
    QList<Seat> m_order; ///< The geese first, so that the ducks are left to be guessed.
    SeatSet m_winners;
};

} // namespace fowl

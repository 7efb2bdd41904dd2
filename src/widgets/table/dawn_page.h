#pragma once

#include "widgets/table/moment_page.h"

namespace fowl {

/// The night's deaths: all together at dawn, or as they happen in role order. At dawn the sun comes
/// up, and the birds wake one by one.
class DawnPage final : public MomentPage
{
    Q_OBJECT

public:
    DawnPage(const Context &context, const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
    void paintEvent(QPaintEvent *event) override;

    Time wakingTime(int place) const;
    QString telling() const;

    SeatSet m_dead;
};

} // namespace fowl

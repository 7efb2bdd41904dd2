#pragma once

#include "model/seat.h"
#include "widgets/kit/fitted_text.h"

#include <QMap>
#include <QWidget>

#include <optional>

namespace fowl {

class Canvas;

/// The players seated round the pond, clockwise from the top, with the dead greyed.
class PondView : public QWidget
{
    Q_OBJECT

public:
    struct Seating {
        QStringList names;
        SeatSet living;
        SeatSet spotlit;                         ///< Whom the page is about.
        QMap<Seat, int> votes;                   ///< Shown as badges.
        QMap<Seat, std::optional<Seat>> ballots; ///< Who voted for whom, with named votes.
    };

    using QWidget::QWidget;

    void setSeating(const Seating &seating);
    const Seating &seating() const { return m_seating; }

    /// The room that each seat's bird and name have, in units.
    QList<QRect> seatBoxes() const;
    FittedText fittedName(Seat seat) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QSize area() const;
    QSize seatSize() const;
    int nameSize() const;
    QSize nameBox() const;
    void paintSeat(Canvas &canvas, Seat seat, const QRect &box) const;

    Seating m_seating;
};

} // namespace fowl

#pragma once

#include "widgets/kit/fitted_text.h"
#include "widgets/table/arrow_layer.h"
#include "widgets/table/pond_shore.h"
#include "widgets/table/seating.h"

#include <QWidget>

#include <vector>

class QAbstractButton;

namespace fowl {

/// The players seated round the pond, clockwise from the top. A bird that can be clicked lies under
/// a button named seatN, and a bubble that can under one named ballotN.
class PondView : public QWidget
{
    Q_OBJECT

public:
    using Seating = fowl::Seating;
    using Arrow = PondArrow;
    using Pin = PondPin;

    using QWidget::QWidget;

    void setSeating(const Seating &seating);
    const Seating &seating() const { return m_seating; }
    /// Arrows go round this child.
    void setObstacle(const QWidget *obstacle) { m_obstacle = obstacle; }

    /// Null until some seat has been clickable.
    QAbstractButton *seatButton(Seat seat) const { return m_seatButtons.value(seat); }
    /// The room that each seat's bird and name have, in units.
    QList<QRect> seatBoxes() const;
    FittedText fittedName(Seat seat) const;

signals:
    void seatClicked(fowl::Seat seat);
    void ballotClicked(fowl::Seat voter);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const PondShore &shore() const;
    QList<QAbstractButton *> makeButtons(const QString &name, void (PondView::*clicked)(Seat));
    void placeButtons();
    QString describe(Seat seat) const;
    QString describeBallot(Seat voter) const;

    Seating m_seating;
    const QWidget *m_obstacle = nullptr;
    QList<QAbstractButton *> m_seatButtons;
    QList<QAbstractButton *> m_ballotButtons;

    // Kept from frame to frame.
    mutable PondShore m_shore;
    std::vector<FittedText> m_names;
    ArrowLayer m_arrows;
};

} // namespace fowl

#pragma once

#include "widgets/pond/pond_scene.h"

#include <QWidget>

class QAbstractButton;

namespace fowl {

/// Shows a seating. A bird that can be clicked lies under a button named seatN, and a ballot that
/// can under one named ballotN.
class PondView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSeating(const Seating &seating);
    const Seating &seating() const { return m_seating; }
    /// For the widget's present size.
    PondScene &scene() const;

signals:
    void seatClicked(fowl::Seat seat);
    void ballotClicked(fowl::Seat voter);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<QAbstractButton *> makeButtons(const QString &name, void (PondView::*clicked)(Seat));
    void placeButtons();
    QString describe(Seat seat) const;

    Seating m_seating;
    mutable std::optional<PondScene> m_scene;
    QList<QAbstractButton *> m_seatButtons;
    QList<QAbstractButton *> m_ballotButtons;
};

} // namespace fowl

#pragma once

#include "widgets/pond/pond_scene.h"

#include <QWidget>

class QAbstractButton;

namespace fowl {

/// Shows a seating. A bird that can be clicked lies under a button named seatN.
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

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void makeButtons();
    void placeButtons();
    QString describe(Seat seat) const;

    Seating m_seating;
    mutable std::optional<PondScene> m_scene;
    QList<QAbstractButton *> m_seatButtons;
};

} // namespace fowl

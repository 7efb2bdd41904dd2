#pragma once

#include "widgets/arcade/tournament/entrant.h"

#include <QWidget>

namespace fowl {

/// The first three places of a tournament, each bird on its step.
class PodiumView final : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The best first.
    void setRows(const QList<StandingRow> &rows);
    const QList<StandingRow> &rows() const { return m_rows; }

private:
    void paintEvent(QPaintEvent *event) override;

    QList<StandingRow> m_rows;
};

} // namespace fowl

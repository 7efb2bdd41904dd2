#pragma once

#include "widgets/arcade/tournament/entrant.h"

#include <QWidget>

namespace fowl {

/// A tournament's running table.
class StandingsView final : public QWidget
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

#pragma once

#include "model/deck.h"
#include "model/tally.h"

#include <QWidget>

namespace fowl {

/// Each team's share of simulated wins, as one bar with the team's bird and figure in its part.
class BalanceBar : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// With no games, the bar is empty.
    void setShares(const Deck &deck, const Tally &tally);
    /// Such as "Geese 52% · Ducks 48%".
    QString summary() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString percentOf(Team team) const;

    std::vector<Team> m_teams;
    Tally m_tally;
};

} // namespace fowl

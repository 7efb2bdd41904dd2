#pragma once

#include "model/deck.h"
#include "model/tally.h"

#include <QWidget>

#include <optional>
#include <vector>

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
    struct Part {
        std::optional<Team> team; ///< None for the games that nobody won.
        int percent;
    };

    std::vector<Part> m_parts;
};

} // namespace fowl

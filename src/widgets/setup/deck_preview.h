#pragma once

#include "model/deck.h"

#include <QWidget>

#include <optional>

namespace fowl {

/// The roles of a deck as birds with their counts, side by side as far as they fit.
class DeckPreview : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// With none, the cards lie face down.
    void setDeck(const std::optional<Deck> &deck);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Deck> m_deck;
};

} // namespace fowl

#pragma once

#include "model/pinboard.h"

#include <QWidget>

namespace fowl {

class Canvas;

/// The deck in a few rows, with the cards that are known to be gone and those that too many claim.
class DeckStrip final : public QWidget
{
    Q_OBJECT

public:
    DeckStrip(const Deck &deck, int mostRows, QWidget *parent = nullptr);

    void showBoard(const Pinboard &board);

private:
    struct Card {
        Role role;
        bool isGone; ///< The table has seen every such card leave the game.
        bool isOverclaimed;
        QString words;
    };

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    QString counted(Role role) const;
    /// In units.
    QRect boxOf(qsizetype index) const;
    void paintCard(Canvas &canvas, const Card &card, const QRect &box) const;

    Deck m_deck;
    int m_columns;
    QList<Card> m_cards;
};

} // namespace fowl

#pragma once

#include "model/proposed_deck.h"

#include <QCoreApplication>

namespace fowl {

/// What the game says about styles and decks.
class DeckText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::DeckText)

public:
    static QString name(Style style);
    /// How it plays.
    static QString line(Style style);
    /// How often the laptop goes round.
    static QString laps(Style style);
    static QString name(DeckKind kind);
    static QString line(DeckKind kind);
    static QString name(Theme theme);
    static QString line(Theme theme);

    /// Such as "duck=2,goose=5", in every language.
    static QString write(const Deck &deck);
    struct Reading {
        Deck deck;
        QString problem; ///< If it is not empty, there is no deck.
    };
    static Reading read(const QString &text);
};

} // namespace fowl
